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
  details: (faulted) =>
    faulted ? 'Почему? Нарушения, журнал и повторы' : 'Почему? Привычки, журнал и повторы',

  versions: {
    title: 'Версии',
    none: 'Здесь останется каждый опробованный код и его счёт.',
    edgeOver: (level) => `Перевес за партию. Соперник — ${level}`,
    notSaved: 'Пока не сохранено. Диск заполнен или защищён?',
    notTried: (level) => `${level}: пробы не было`,
    forfeited: 'Снята за нарушения',
    changes: {
      better: (earlier) => `Лучше ${earlier}`,
      worse: (earlier) => `Хуже ${earlier}`,
      unclear: (earlier) => `Примерно как ${earlier}`,
    },
    changeNotes: {
      better: 'Такую разницу не объяснить удачей.',
      worse: 'Такую разницу не объяснить удачей.',
      unclear: 'Разница может быть случайной.',
    },
    headToHead: {
      good: (other) => `Обыграла ${other}`,
      bad: (other) => `Проиграла ${other}`,
      even: (other) => `Близка к ${other}`,
    },
    inEditor: 'В редакторе',
    read: (version) => `Открыть ${version}`,
    playAgainst: (version) => `Сыграть с ${version}`,
    doesNotLoad: (version, reason) => `${version} не может играть. ${reason}`,
    heading: (number) => `Версия ${number}`,
    codeOf: (version) => `Текст ${version}`,
    trial: 'Как она сыграла',
    tooClose: (version, opponent) => `${version} и ${opponent}: кто сильнее, неясно`,
    forfeitedTo: (version, opponent) => `${version} снята за нарушения, соперник — ${opponent}`,
    bringBack: 'Вернуть в редактор',
    broughtBack: (version) => `${version} снова в редакторе. Прежний код остался в «Версиях».`,
  },
}
