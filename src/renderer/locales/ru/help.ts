import type { Messages } from '../en'

export const help: Messages['help'] = {
  welcome: 'Добро пожаловать в Parlour',
  pitch: 'Вечерний игорный зал на Ниле. Работает без сети и сохраняет каждый ход.',
  yourName: 'Как к вам обращаться?',
  showMe: 'Научите меня дуэли',
  skip: 'Разберусь без подсказок',

  keys: 'Клавиши',
  keyGroups: {
    everywhere: 'Везде',
    places: 'Перейти в раздел',
    focus: 'Перейти к другому элементу',
    skip: 'Завершить анимацию',
    anyKey: 'Любая',
    close: 'Закрыть окно или повтор',
    list: 'Этот список',
    rematch: 'Реванш после итога',
    spin: 'Крутить или пропустить',
    bet: 'Изменить ставку',
    turbo: 'Включить и выключить турбо',
    autoplay: 'Включить и остановить автоигру',
    trial: 'Испытать своего бота',
    leaveEditor: 'Выйти из редактора',
    watching: 'Повторы и игры ботов',
    pause: 'Пауза или пуск',
    step: 'Один ход',
  },

  about: 'О программе',
  version: (version) => `Версия ${version}. Свободная программа под лицензией MIT.`,
  promise:
    'Parlour никогда не выходит в сеть. Кредиты в слоте не имеют денежной ценности, и купить их нельзя.',
  credits: { part: 'Компонент', by: 'Авторы', licence: 'Лицензия' },
  fullTexts: 'Полные тексты лицензий поставляются с Parlour: в папке licenses или в файлах LICENSES.md.',
  icons: 'Значки, перекрашены',
  iconAuthors: 'Lorc, Delapouite и другие, game-icons.net',
}
