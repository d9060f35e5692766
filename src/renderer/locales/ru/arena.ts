import { ENTRY_LIMITS } from '../../../shared/arena/contests'
import type { Messages } from '../en'
import { counted, number, percent } from '../format'

const games = (count: number): string => counted(count, 'партия', 'партии', 'партий')
const afterGames = (count: number): string => `после ${counted(count, 'партии', 'партий', 'партий')}`

export const arena: Messages['arena'] = {
  view: 'Вид',
  views: { workshop: 'Мастерская', contest: 'Состязания' },
  taglines: { workshop: 'Напишите бота и узнайте его силу.', contest: 'Любые боты, каждый с каждым.' },
  game: 'Игра',
  kinds: { entry: 'Добавлены', own: 'Ваши боты', sample: 'Примеры', builtIn: 'Встроенные' },
  fromArena: (headline) => `Арена: ${headline}`,

  lineUp: 'Участники',
  all: 'Все',
  none: 'Никто',
  addFolder: 'Папка…',
  addFiles: 'Файлы…',
  clearEntries: 'Убрать',
  entriesAdded: (count) => `Добавлено работ: ${count}`,
  dropHere: 'Отпустите, чтобы добавить в участники',
  untilDecided: 'до ясности',
  gamesEach: 'Партий',
  seed: 'Зерно',
  anySeed: 'случайное',
  tooFew: 'Выберите хотя бы двух ботов.',
  tooMany: (max) => `Выберите не больше ${max} ботов.`,
  badGames: (max) => `Число партий — целое, от 1 до ${number(max)}.`,
  badSeed: 'Зерно — целое число до 15 цифр или пустое поле.',
  botsAndMatches: (bots, matches) =>
    `${counted(bots, 'бот', 'бота', 'ботов')}, ${counted(matches, 'матч', 'матча', 'матчей')}`,
  start: { match: 'Сыграть матч', tournament: 'Сыграть турнир' },
  emptyTitle: 'Кто сильнее?',
  emptyNotes: [
    'Отметьте двух ботов для матча или больше — для турнира, где каждый встретится с каждым.',
    'Ведёте класс? Перетащите сюда его папку. Боты могут быть на JavaScript, TypeScript, Python или Java.',
    'Вердикт выносится, только когда перевес трудно объяснить удачей. С тем же зерном партии повторятся.',
  ],
  didNotStart: 'Состязание не началось',
  didNotStartBecause: (reason) => `Состязание не началось. ${reason}`,

  consent: {
    title: (count) =>
      count === 1
        ? 'Запустить эту программу?'
        : `Запустить ${counted(count, 'программу', 'программы', 'программ')}?`,
    warning:
      'Программа работает без песочницы. Она может читать, менять и отправлять ваши файлы, как и всё, что вы запускаете. Продолжайте, только если доверяете её автору.',
    scope: 'Ответ действует для этих файлов в их нынешнем виде, пока Parlour открыт.',
    run: 'Да, запустить',
    leaveOut: (count) => (count === 1 ? 'Играть без неё' : 'Играть без них'),
  },

  checking: 'Проверяем участников',
  running: { match: 'Идёт матч', tournament: 'Идёт турнир' },
  progress: 'Ход состязания',
  timeLeft: (seconds) => {
    if (seconds < 90) return `Осталось около ${Math.ceil(seconds)} с.`
    const minutes = Math.round(seconds / 60)
    return minutes < 90
      ? `Осталось около ${minutes} мин.`
      : `Осталось около ${number(Math.round(minutes / 60))} ч.`
  },
  stop: 'Стоп',
  runsInBackground: 'Можно уйти в другой раздел: игра продолжится. «Стоп» сохранит сыгранное.',
  soFar: 'Текущий счёт',

  saved: 'Сохранённые состязания',
  allContests: 'Все состязания',
  tournamentOf: (bots) => `Турнир: ${counted(bots, 'бот', 'бота', 'ботов')}`,
  versus: (name, opponent) => `${name} против ${opponent}`,
  stoppedAfter: (finished, total) =>
    total === 1 ? 'Матч прерван' : `Прерван, сыграно матчей: ${number(finished)} из ${number(total)}`,
  resumeNote: 'Сыгранные матчи сохранены. Прерванный начнётся заново.',
  resume: 'Продолжить',
  notSaved:
    'Состязание не сохранилось. Диск заполнен или защищён от записи? Экспортируйте его, пока Parlour открыт.',
  runAgain: 'Повторить',
  runAgainNote:
    'Боты сыграют в том виде, в каком были сохранены. То же зерно повторит результат, а новое проверит его на других партиях.',
  sameSeed: 'То же зерно',
  newSeed: 'Новое зерно',
  delete: 'Удалить',
  deleteContest: (title, date) => `Удалить: ${title}, ${date}`,
  deleteTitle: 'Удалить состязание?',
  deleteNote: 'Результаты, журналы и копии работ исчезнут навсегда. Файлы самих ботов останутся.',

  results: 'Результаты',
  gamesAndSeed: (count, seed) => `${games(count)} · зерно ${seed}`,
  fairDeals: 'зеркальные раздачи',
  saveReport: 'Отчёт…',
  cancelReport: (done) => `Отменить отчёт (${done})`,
  pricingHabits: 'Разбираем его партии…',
  noHabits: 'Он не сыграл ни одной партии, судить не по чему.',
  habitsFailed: 'Не удалось прочитать его партии.',
  export: 'Экспорт',
  exportNote: 'Файлы Excel и CSV открываются в таблицах. В JSON есть ещё журналы и время раздумий.',
  exports: {
    workbook: 'Места для Excel',
    csv: 'CSV',
    standings: 'Места в CSV',
    matches: 'Матчи в CSV',
    json: 'JSON',
  },
  score: { wins: 'Победы', draws: 'Ничьи', losses: 'Поражения' },
  tallySummary: ({ wins, draws, losses }) =>
    `Побед: ${number(wins)}, ничьих: ${number(draws)}, поражений: ${number(losses)}`,
  verdicts: {
    stronger: (name, opponent) => `${name} сильнее, чем ${opponent}`,
    weaker: (name, opponent) => `${name} слабее, чем ${opponent}`,
    'too-close': (_name, _opponent, count) => `Кто сильнее, неясно ${afterGames(count)}`,
    'won-by-forfeit': (name, opponent) => `${name} побеждает: ${opponent} снят за нарушения`,
    'lost-by-forfeit': (name) => `${name} снят за нарушения`,
    'both-forfeited': () => 'Оба сняты за нарушения',
  },
  level: (name, opponent) => `${name} и ${opponent} играют на равных`,
  rejections: {
    'no-bot': 'Здесь нет бота. Бот — это файл .js, .ts, .py или .java либо исполняемый файл.',
    'huge-program': `Программа больше ${ENTRY_LIMITS.executableBytes / 2 ** 20} МБ.`,
    'not-allowed': 'Это программа, и запускать её не разрешили.',
  },
  edge: 'Перевес',
  interval: '95%-й интервал',
  range: (low, high) => `${low}…${high}`,
  shortRange: (low, high) => `${low}…${high}`,
  edgeValue: (edge) => `Перевес ${edge}`,
  intervalValue: (range) => `95%-й интервал: ${range}`,
  edgeWithInterval: (edge, range) => `Перевес ${edge} · 95%-й интервал: ${range}`,
  verdictWithInterval: (verdict, range) => `${verdict} (${range})`,
  edgeNote: 'Перевес — это победы минус поражения в расчёте на партию.',
  tooCloseNote: 'Интервал включает ноль. Вчетверо больше партий сузят его вдвое.',
  levelNote: (margin) => `Перевес любого из них меньше ${percent(margin, 1)} за партию.`,
  forfeitNote: (count) => `Матч остановлен ${afterGames(count)}, счёт роли не играет.`,
  forfeit: 'снятие',

  comesFirst: (name) => `Первое место — ${name}`,
  sharedFirst: (count) => `Первое место делят ${counted(count, 'бот', 'бота', 'ботов')}`,
  beatAll: 'Он обыграл всех: с перевесом, который не объяснить удачей, или из-за снятия соперника.',
  noWinnerYet: 'Победителя пока нет',
  unevenSoFar: 'Это промежуточная таблица. Встретились ещё не все, и места могут измениться.',
  pointsOutOf: (points, matches) => `${number(points)} из ${number(matches)}`,
  rejectedBelow: (count) => `Не играли: ${number(count)}. Причины указаны под таблицей.`,
  stillRunning: 'Идёт сейчас',
  beatSome: (name, won, lost, close) =>
    `Матчи бота ${name}: явных побед — ${won}, явных поражений — ${lost}, на равных или без ясного исхода — ${close}.`,
  standings: 'Итоговые места',
  standingsNote:
    'Явная победа даёт очко, а матч, исход которого объясним удачей, — половину. Перевес — победы минус поражения за партию, в среднем по соперникам. Имя открывает страницу бота.',
  identical: 'Одинаковый код',
  identicalTo: (names) => `Точно такой же код у: ${names}.`,
  didNotPlay: 'Не играли',
  placeOf: (name, place, total) => `${name}: ${place}-е место из ${total}`,
  pointsAndEdge: (points, edge) => `${counted(points, 'очко', 'очка', 'очков')} · перевес ${edge}`,
  itsMatches: 'Его матчи',
  source: 'Код, который играл',
  bot: 'Бот',
  points: 'Очки',
  crossTable: 'Личные встречи',
  crossNote:
    'Перевес строки над столбцом и его 95%-й интервал: ▲ сильнее, ▼ слабее, = на равных, ≈ неясно. Клетка открывает свой матч.',
  showing: (from, to, total) => `${number(from)}–${number(to)} из ${number(total)}`,
  pages: {
    first: 'В начало',
    previous: 'Предыдущая страница',
    next: 'Следующая страница',
    last: 'В конец',
  },

  faults: 'Нарушения',
  faultCount: (count, allowed) => `${count} при допустимых ${allowed}`,
  times: (count) => counted(count, 'раз', 'раза', 'раз'),
  faultsInAll: (count) => `${number(count)} во всех матчах`,
  faultsOf: (name, count) => `${name}: ${counted(count, 'нарушение', 'нарушения', 'нарушений')}`,
  thinking: 'Время раздумий',
  thinkingNote: (requests, mean, max) =>
    `${counted(requests, 'запрос', 'запроса', 'запросов')}: в среднем ${mean} мс, самый долгий — ${max} мс.`,
  upToMs: 'Не дольше, мс',
  requests: 'Запросы',
  log: 'Журнал',
  findInLog: 'Найти в журнале',
  emptyLog: 'Пусто. Здесь появится всё, что бот передаст в console.log.',
  nothingFound: 'Таких строк нет.',
  logFull: 'Журнал переполнился, и дальнейшие строки отброшены.',
  atStart: 'При запуске',
  gameNumber: (game) => `Партия ${game}`,
  replays: 'Повторы',
  anyGame: (last) => `Любая партия, от 1 до ${last}`,
  replay: 'Повтор',
  notRecorded: 'К этой партии запись ходов матча уже заполнилась.',
  replaysNote: 'Или одна из этих: все партии с нарушениями и выборка остальных.',
  replayGame: (game) => `Повтор партии ${game}`,
  gameResults: { wins: 'Выигр.', draws: 'Ничья', losses: 'Проигр.' },
  withPoints: (result, mine, theirs) => `${result} ${mine}:${theirs}`,
  byFault: (result) => `${result} ⚠`,
  decidedByFault: 'Исход решил сбой',
  bothFaulted: 'Сбой случился у обоих ботов, поэтому засчитана ничья.',
  wonByFault: (winner, loser) => `${loser} даёт сбой, поэтому побеждает ${winner}.`,
}
