import type { Standing } from '../../../shared/stats/totals-schema'
import type { Messages } from '../en'
import { counted, number } from '../format'

const giveOrTake = (deviation: number): string =>
  `плюс-минус ${counted(Math.round(deviation), 'пункт', 'пункта', 'пунктов')}`
const ratingOf = ({ rating, deviation }: Standing): string =>
  `${number(Math.round(rating))}, ${giveOrTake(deviation)}`

export const ladder: Messages['ladder'] = {
  title: 'Лестница',
  classics: 'Классические стили',
  step: (level, name, beaten) => `${level}, ${name}${beaten ? ', есть победа' : ''}`,
  levelRating: (rating) => `Рейтинг ${number(rating)}.`,
  matchMe: 'По моим силам',
  matchMeNote: 'Перед каждой дуэлью подбирает бога, равного вам.',
  next: (name) => `Дальше: ${name}`,

  rating: 'Рейтинг',
  giveOrTake,
  yourRating: (standing) => `Ваш рейтинг — ${ratingOf(standing)}.`,
  newRating: (standing, change) =>
    change === 0
      ? `Ваш рейтинг прежний: ${ratingOf(standing)}.`
      : `Рейтинг ${change > 0 ? 'вырос' : 'снизился'} на ${Math.abs(change)}: теперь ${ratingOf(standing)}.`,
  unrated: 'Без рейтинга: в зачёт идут только настоящие дуэли без тренера.',
  noRating: 'Сыграйте без тренера с любым богом лестницы, и здесь появится ваш рейтинг.',
  ratedDuels: (count) => `В зачёте ${counted(count, 'дуэль', 'дуэли', 'дуэлей')} на лестнице, без тренера.`,
  evenMatch: (name) => `Ближе всех по силе — ${name}.`,
  beaten: (count, all) => `Побеждено богов: ${count} из ${all}.`,
  firstWin: (name, count, all) =>
    count === all
      ? `${name} уступает. Все боги побеждены!`
      : `${name} впервые уступает вам! Это ${count} из ${all} богов.`,

  says: (name, line) => `${name}: «${line}»`,
  drawLine: 'Весы в равновесии. Ещё раз?',
}
