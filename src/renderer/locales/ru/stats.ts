import { PERIOD_DAYS, type Period } from '../../../shared/stats/periods'
import { OUTCOMES } from '../../../shared/table/tally'
import type { Messages } from '../en'
import { counted, number } from '../format'

const letters = { wins: 'В', draws: 'Н', losses: 'П' }
const currentStreak = (streak: number): string =>
  streak > 0
    ? counted(streak, 'победа', 'победы', 'побед')
    : streak < 0
      ? counted(-streak, 'поражение', 'поражения', 'поражений')
      : '—'
const longest = (wins: number, losses: number): string =>
  `Рекорды: побед ${number(wins)}, поражений ${number(losses)}`

export const within = (period: Period): string =>
  period === 'all' ? 'за всё время' : `за последние ${PERIOD_DAYS[period]} дней`

export const stats: Messages['stats'] = {
  section: 'Раздел',
  overview: 'Обзор',
  history: 'История',
  data: 'Игроки и данные',
  nothingYet: {
    slots: 'Спинов пока не было',
    history: 'Сыгранных партий пока нет',
  },
  promise: {
    slots: 'Запустите барабаны, и здесь появятся баланс, крупнейшие выигрыши и ваша отдача.',
    history: 'Каждую законченную дуэль и каждый раунд здесь можно пересмотреть и разобрать.',
  },
  play: 'Играть',
  waiting: 'Считаем ваши партии…',
  period: 'Период',
  periods: { week: 'Неделя', month: 'Месяц', year: 'Год', all: 'Всё время' },
  nothingIn: (period) => `Ничего не сыграно ${within(period)}`,
  before: (played) => `До этого — ${played}. Чтобы увидеть итоги, выберите период подлиннее.`,
  showAllTime: 'Показать за всё время',
  whatCounts: 'Игры ботов и тренировки не в счёт. Сдаться — поражение, закрыть программу — нет.',
  scope: 'Какие партии',
  scopes: { all: 'Все', unaided: 'Без тренера', coached: 'С тренером' },
  outcomes: { wins: 'Победы', draws: 'Ничьи', losses: 'Поражения' },
  outcome: { wins: 'Победа', draws: 'Ничья', losses: 'Поражение' },
  letters,
  tally: (tally) =>
    OUTCOMES.map((outcome) => `${letters[outcome]}\u00a0${number(tally[outcome])}`).join(' · '),
  score: 'Очки',
  scoreNote: 'Ничья — половина победы',
  streak: 'Серия',
  currentStreak,
  longest,
  margin: 'Средний перевес',
  accuracy: 'Точность',
  opponents: 'Счёт с соперниками',
  opponent: 'Соперник',
  hotseat: 'Вдвоём',
  bothLevels: (bot, level) => `${bot} и ${level.toLowerCase()}`,
  others: 'Прежние соперники',
  matches: 'Матчи',
  noMatches: 'Законченных матчей пока нет.',
  matchStreaks: (current, wins, losses) =>
    `Серия: ${currentStreak(current)} · ${longest(wins, losses)} · С тренером и без`,
  form: 'Форма',
  latest: 'Последние результаты, от старых к новым',
  latestList: (outcomes) => `Последние результаты, от старых к новым: ${outcomes.join(', ')}`,
  axisValue: (title, count) => `${title}: ${number(count)}`,
  accuracyOverTime: 'Как менялась точность',
  averagedOver: (games) => `Скользящее среднее, окно: ${games}`,
  trendNeeds: (games, missing) => `Для графика нужно ${games}. Осталось сыграть: ${missing}.`,
  firstMove: 'Кто ходил первым',
  firstMoved: 'Ваш ход',
  seats: { first: 'Первый', second: 'Второй' },
  nonePlayedOut: 'Доигранных партий пока нет.',
  unlucky: 'Мне не везло?',
  reviewing: 'Ваши партии ждут разбора.',
  reviewed: (done, all) => `Разобрано ${number(done)} из ${number(all)}`,
  tooEarly: 'Судить пока рано.',
  verdictNeeds: (games, missing) =>
    `Чтобы отличить везение от мастерства, нужно ${games}. Осталось сыграть: ${missing}.`,
  verdicts: {
    even: 'Нет, везло и не везло поровну.',
    unlucky: 'Немного не везло.',
    lucky: 'Наоборот, немного везло.',
    veryUnlucky: 'Да, вам не везло.',
    veryLucky: 'Наоборот, очень везло.',
  },
  luckTotal: (wins, gained, games) =>
    `Позади ${games}. Случай ${gained ? 'подарил вам' : 'отнял у вас'} ${wins} победы.`,
  usual: (wins) => `Обычно он укладывается в ±${wins}.`,
  causes: { yours: 'Ваши ошибки', theirs: 'Ошибки соперников', conceded: 'Сданные партии' },
  aboveEven: 'Побед сверх равного счёта',
  actual: 'Ваши результаты',
  withoutLuck: 'Без везения',
}
