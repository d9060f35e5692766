import type { SystemMessages } from '../../../shared/languages'

export const system: SystemMessages = {
  languageName: 'Русский',
  firstPlayer: 'Игрок',
  screens: {
    duel: 'Дуэль',
    blackjack: 'Блэкджек',
    puzzles: 'Задачи',
    slots: 'Слоты',
    arena: 'Арена',
    lab: 'Расчёты',
    stats: 'Статистика',
    settings: 'Настройки',
  },
  menu: {
    game: 'Игра',
    quit: 'Выйти из Parlour',
    close: 'Закрыть окно',
    services: 'Службы',
    hide: 'Скрыть Parlour',
    hideOthers: 'Скрыть остальные',
    unhide: 'Показать все',
    edit: 'Правка',
    undo: 'Отменить',
    redo: 'Повторить',
    cut: 'Вырезать',
    copy: 'Копировать',
    paste: 'Вставить',
    selectAll: 'Выделить всё',
    window: 'Окно',
    minimize: 'Свернуть',
    fullScreen: 'Во весь экран',
    help: 'Справка',
    keys: 'Клавиши',
    about: 'О программе',
  },
  questions: {
    unsaved: {
      message: 'Последние ходы не сохранены',
      detail:
        'Parlour не может записать их в папку с данными, и при выходе они пропадут. Останьтесь, чтобы освободить диск или файл либо сделать в настройках экспорт на другой диск. В него войдут и начатые партии, и автомат из «Расчётов».',
      buttons: ['Остаться', 'Выйти без сохранения'],
    },
    crashing: {
      message: 'В окне снова и снова происходит сбой',
      detail: 'Вашим партиям это не вредит. Попробуйте закрыть другие программы или перезагрузить компьютер.',
      buttons: ['Повторить', 'Выйти'],
    },
  },
}
