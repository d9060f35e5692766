import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { Messages } from '../en'
import { counted } from '../format'

const sourceMb = ARENA_LIMITS.sourceBytes / 2 ** 20

export const workshop: Messages['workshop'] = {
  bots: 'Боты',
  noBots: 'Пока нет. Создайте нового или скопируйте пример.',
  newBot: 'Новый бот',
  import: 'Импорт…',
  showFolder: 'Открыть папку',
  deleted: 'Удалённые',
  restore: (name) => `Вернуть ${name}`,

  editor: 'Редактор',
  sourceOf: (name) => `Код ${name}`,
  saved: 'Сохранён',
  saving: 'Запись…',
  notSaved: 'Не сохранён',
  readOnly: 'Пример, только чтение',
  copy: 'Копия',
  copyToEdit: 'Скопировать себе',
  copyOf: (name) => `Копия ${name}`,
  export: 'Экспорт…',
  rename: 'Имя',
  delete: 'Удалить',
  deleteTitle: (name) => `Удалить ${name}?`,
  deleteNote: 'Бот попадёт в «Удалённые» внизу списка, откуда его можно вернуть одним щелчком.',
  fileName: 'Имя файла',
  nameHint: 'Окончание .js — для JavaScript, .ts — для TypeScript.',
  willBeCalled: (name) => `Файл будет называться ${name}`,

  reloaded: (name) => `Файл ${name} изменён в другой программе. Показана новая версия.`,
  conflict: (theirs, mine) =>
    `Пока вы печатали, файл ${theirs} изменили в другой программе. Обе версии целы: та осталась в ${theirs}, а ваша — здесь, в ${mine}.`,
  fileMissing: 'Этот файл переименован или удалён в другой программе. Здесь его последний текст.',
  saveAgain: 'Сохранить заново',
  saveError: {
    unwritable: (name) =>
      `Не сохранено: ${name} не записывается. Файл защищён или диск заполнен? Текст остаётся здесь, попытки продолжаются.`,
    'too-large': (name) =>
      `Не сохранено: ${name} больше ${sourceMb} МБ. Сократите текст или отмените правку.`,
  },
  closeAgain: 'Этот бот не сохранён. Экспортируйте его или закройте окно ещё раз, потеряв правки.',
  closeAgainSeveral: (bots) =>
    `Эти боты не сохранены: ${bots.map(({ name, game }) => `${name} (${game})`).join(', ')}. Экспортируйте их или закройте окно ещё раз, потеряв правки.`,

  problems: 'Ошибки',
  loads: 'Загружается без ошибок',
  checking: 'Проверка…',
  exitHint: (keys) => `${keys} выход из редактора`,
  editorPhrases: {
    Find: 'Найти',
    Replace: 'Заменить на',
    next: 'далее',
    previous: 'назад',
    all: 'все',
    'match case': 'учитывать регистр',
    regexp: 'рег. выражение',
    'by word': 'слово целиком',
    replace: 'заменить',
    'replace all': 'заменить все',
    close: 'закрыть',
    'Go to line': 'К строке',
    go: 'перейти',
    'Fold line': 'Свернуть',
    'Unfold line': 'Развернуть',
    unfold: 'развернуть',
    Completions: 'Подсказки',
    Diagnostics: 'Ошибки',
    'No diagnostics': 'Ошибок нет',
  },

  quickMatch: 'Проба сил',
  opponent: 'Соперник',
  playAgainst: (level) => `Сыграть: ${level}`,
  quickMatchNote: (games) => `${counted(games, 'партия', 'партии', 'партий')}.`,
  otherContest: 'Идёт другое состязание.',
  editedSince: 'После этого матча код менялся.',
  details: (faulted) => (faulted ? 'Нарушения, журнал и повторы' : 'Время, журнал и повторы'),
}
