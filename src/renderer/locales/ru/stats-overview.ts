import type { Period } from '../../../shared/stats/periods'
import type { Messages } from '../en'
import { counted, number, percent } from '../format'
import { within } from './stats'

const days = (count: number): string => counted(count, 'день', 'дня', 'дней')
const wins = (count: number): string => counted(count, 'победа', 'победы', 'побед')
const soFar = (period: Period): string => (period === 'all' ? 'пока' : within(period))

export const statsOverview: Messages['statsOverview'] = {
  welcome: 'Добро пожаловать! Играйте, и эта страница заполнится: ни одна партия не пропадёт.',
  playedIn: (period, played) => `${played} ${within(period)}`,

  ratingOverTime: 'Как менялся рейтинг; полоса показывает его погрешность',
  likelyRange: 'С погрешностью',
  noRatedGames: 'В эти дни партий на рейтинг не было.',
  ladderAhead: (name) => `Боги ждут. Хороший первый соперник — ${name}.`,
  tryNext: (name) => `Рейтинг уточняется, дальше — ${name}.`,

  calendar: 'Дни за игрой',
  calendarKeys: 'Дни за игрой. Переход между ними — стрелками',
  daysPlayed: (count, span) => `${days(count)} из последних ${number(span)}`,
  day: (date, played, won) => `${date}: ${played}${won > 0 ? ` · ${wins(won)}` : ''}`,
  pickDay: 'Выберите день, чтобы увидеть его партии.',
  noDays: 'Здесь загорится каждый день, когда вы играли.',
  fewer: 'Меньше партий',
  more: 'Больше',

  puzzleStreak: 'Серия в задачах',
  bestStreak: (count) => `рекорд: ${days(count)}`,
  startStreak: 'пора начать',

  mistake: 'Самая дорогая привычка',
  mistakeCost: (games, cost) =>
    `${games} с этой главной ошибкой. Всего она стоила вам примерно ${counted(cost, 'победу', 'победы', 'побед')}.`,
  practise: 'Отработать',
  noMistake: (period) =>
    `Повторных ошибок ${soFar(period)} нет. Если такая появится, её можно будет отработать отсюда.`,

  bests: 'Личные рекорды',
  bestKinds: {
    rating: { name: 'Высший рейтинг', value: (rating) => number(Math.round(rating)) },
    level: { name: 'Высшая ступень', value: (level) => `Уровень ${level}` },
    streak: { name: 'Лучшая серия', value: wins },
    margin: { name: 'Крупнейшая победа', value: (points) => counted(points, 'очко', 'очка', 'очков') },
    accuracy: { name: 'Лучшая точность', value: (accuracy) => percent(accuracy / 100) },
  },
  against: (name) => `Соперник: ${name}`,
  bestsNote: 'По партиям без тренера и форы. Каждый рекорд открывает свою партию.',
  noBests: (period) => `Рекордов ${soFar(period)} нет. Они ставятся в партиях без тренера и форы.`,

  milestones: 'Достижения',
  milestonesNote: 'Партии с тренером или форой и сданные партии не в счёт.',
  reachedOf: (count, all) => `${count} из ${all}`,
  reached: 'Получено',
  notReached: 'Ещё не получено',
  puzzleMilestone: (count) => ({
    name: counted(count, 'рассвет', 'рассвета', 'рассветов'),
    goal: `Решайте задачу дня ${days(count)} подряд`,
  }),
}
