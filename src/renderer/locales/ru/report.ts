import type { Messages } from '../en'
import { counted, number } from '../format'

export const report: Messages['report'] = {
  leaks: 'Самые дорогие привычки',

  title: (game, kind) => `${game} · ${kind}`,
  kinds: { match: 'Матч', tournament: 'Турнир' },
  facts: { date: 'Дата', bots: 'Ботов', games: 'Сыграно партий', seed: 'Зерно' },
  unfinished: (finished, total) =>
    `Состязание не закончено, и результаты могут измениться. Доиграно матчей: ${number(finished)} из ${number(total)}.`,
  allPlayAll: 'Каждый бот встречается с каждым.',
  fixedLength: (count) => `В матче ${counted(count, 'партия', 'партии', 'партий')}.`,
  untilClear: (margin) => `Матч идёт, пока не станет ясно, кто сильнее, или что перевес меньше ${margin}.`,
  fairDeals: 'Каждая сдача играется дважды, с обменом местами, и всем парам достаются одни и те же сдачи.',
  scoring:
    'Очко даёт победа, которую не объяснить удачей, или снятие соперника. Если неясно, кто сильнее, оба получают по пол-очка.',

  rejected: 'Работы, которые не загрузились',
  identical: 'Одинаковый код',
  sameSourceAs: (names) => `Такой же код у: ${names}.`,
  place: 'Место',
  meanEdgeNote: 'Здесь он усреднён по всем соперникам. Имя ведёт на страницу бота.',
  crossNote: 'Перевес строки над столбцом, в процентах.',
  crossLegend: {
    good: 'строка сильнее',
    bad: 'строка слабее',
    even: 'неясно, кто сильнее',
    forfeit: 'исход решило снятие',
    unplayed: 'ещё не играли',
  },
  forfeitLetter: 'С',

  placeOf: (place, count) => `Место ${place} из ${count}`,
  points: (count) => counted(count, 'очко', 'очка', 'очков'),
  builtIn: 'Встроенный бот',
  toStandings: 'К итоговым местам',
  matches: 'Его матчи',
  opponent: 'Соперник',
  result: 'Итог',
  results: {
    stronger: 'Сильнее',
    weaker: 'Слабее',
    'too-close': 'Неясно',
    'won-by-forfeit': 'Соперник снят',
    'lost-by-forfeit': 'Снят',
    'both-forfeited': 'Оба сняты',
  },
  level: 'На равных',
  tally: 'Победы / ничьи / поражения',
  noMatches: 'Он ещё не играл.',
  times: (count) => counted(count, 'раз', 'раза', 'раз'),
  firstFault: (game, opponent) => `Впервые — в партии ${number(game)}, соперник ${opponent}:`,
  source: 'Исходный код',
}
