import { ARENA_LIMITS } from '../../shared/arena'
import { counted, words } from './language'

const sourceMb = ARENA_LIMITS.sourceBytes / 2 ** 20

export const t = words(
  {
    bots: 'Bots',
    noBots: 'None yet. Make a new one, or copy a sample.',
    newBot: 'New bot',
    import: 'Import…',
    showFolder: 'Open the folder',
    deleted: 'Deleted',
    restore: (name: string) => `Restore ${name}`,

    editor: 'Editor',
    sourceOf: (name: string) => `Code of ${name}`,
    saved: 'Saved',
    saving: 'Saving…',
    readOnly: 'A sample, read-only',
    copy: 'Copy',
    copyToEdit: 'Copy to edit',
    copyOf: (name: string) => `A copy of ${name}`,
    export: 'Export…',
    rename: 'Rename',
    delete: 'Delete',
    deleteTitle: (name: string) => `Delete ${name}?`,
    deleteNote: 'It moves to Deleted, at the foot of the list, and one click there brings it back.',
    fileName: 'File name',
    nameHint: 'End it in .js for JavaScript, or .ts for TypeScript.',
    willBeCalled: (name: string) => `The file will be called ${name}`,

    pickedUp: (name: string) => `${name} changed in another program, and is shown as it is now.`,
    parted: (theirs: string, mine: string) =>
      `${theirs} changed in another program while you typed. Both versions are kept: that one in ${theirs}, and yours here, in ${mine}.`,
    vanished: 'This file was renamed or deleted in another program. Here is its last text.',
    saveAgain: 'Save it again',
    unsaved: {
      unwritable: (name: string) =>
        `Not saved: ${name} cannot be written. Is it read-only, or the disk full? Your text is kept here, and Parlour keeps trying.`,
      'too-large': (name: string) => `Not saved: ${name} is over ${sourceMb} MB. Shorten it, or undo.`,
    },
    closeAgain: 'This bot is not saved. Export it, or close the window again to lose the changes.',

    problems: 'Problems',
    loads: 'It loads',
    checking: 'Checking…',
    leavesEditor: 'to leave the editor',
    /** CodeMirror's own words are English, and are the keys of their translations. */
    editorPhrases: {} as Record<string, string>,

    trial: 'Try it',
    opponent: 'Opponent',
    playAgainst: (level: string) => `Play it against ${level}`,
    trialNote: (games: number) => `${counted(games, 'game', 'games')}.`,
    otherContest: 'Another contest is under way.',
    editedSince: 'The code has changed since this match.',
    details: (faulted: boolean): string => (faulted ? 'Faults, log and replays' : 'Times, log and replays'),
  },
  {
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

    pickedUp: (name) => `Файл ${name} изменён в другой программе. Показана новая версия.`,
    parted: (theirs, mine) =>
      `Пока вы печатали, файл ${theirs} изменили в другой программе. Обе версии целы: та осталась в ${theirs}, а ваша — здесь, в ${mine}.`,
    vanished: 'Этот файл переименован или удалён в другой программе. Здесь его последний текст.',
    saveAgain: 'Сохранить заново',
    unsaved: {
      unwritable: (name) =>
        `Не сохранено: ${name} не записывается. Файл защищён или диск заполнен? Текст остаётся здесь, попытки продолжаются.`,
      'too-large': (name) =>
        `Не сохранено: ${name} больше ${sourceMb} МБ. Сократите текст или отмените правку.`,
    },
    closeAgain: 'Этот бот не сохранён. Экспортируйте его или закройте окно ещё раз, потеряв правки.',

    problems: 'Ошибки',
    loads: 'Загружается без ошибок',
    checking: 'Проверка…',
    leavesEditor: 'выход из редактора',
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

    trial: 'Проба сил',
    opponent: 'Соперник',
    playAgainst: (level) => `Сыграть: ${level}`,
    trialNote: (games) => `${counted(games, 'партия', 'партии', 'партий')}.`,
    otherContest: 'Идёт другое состязание.',
    editedSince: 'После этого матча код менялся.',
    details: (faulted) => (faulted ? 'Нарушения, журнал и повторы' : 'Время, журнал и повторы'),
  },
)
