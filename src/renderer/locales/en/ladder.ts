import type { Standing } from '../../../shared/stats/totals-schema'
import { counted, number } from '../format'

const points = (count: number): string => counted(Math.round(count), 'point', 'points')
const giveOrTake = (deviation: number): string => `give or take ${points(deviation)}`
const ratingOf = ({ rating, deviation }: Standing): string =>
  `${number(Math.round(rating))}, ${giveOrTake(deviation)}`

export const ladder = {
  title: 'The ladder',
  classics: 'Classic styles',
  step: (level: string, name: string, beaten: boolean) => `${level}, ${name}${beaten ? ', beaten' : ''}`,
  levelRating: (rating: number) => `Rated ${number(rating)}.`,
  matchMe: 'Match me',
  matchMeNote: 'Picks a god who will give you a close duel, each time you play.',
  next: (name: string) => `Play ${name}`,

  rating: 'Rating',
  giveOrTake,
  yourRating: (standing: Standing) => `Your rating is ${ratingOf(standing)}.`,
  newRating: (standing: Standing, change: number) =>
    change === 0
      ? `Your rating stays at ${ratingOf(standing)}.`
      : `Your rating ${change > 0 ? 'rises' : 'falls'} by ${Math.abs(change)} to ${ratingOf(standing)}.`,
  unrated: 'Not rated: only real duels without the coach count on the ladder.',
  noRating: 'Play a god of the ladder without the coach, and your rating will show here.',
  ratedDuels: (count: number) => `From ${counted(count, 'duel', 'duels')} on the ladder, without the coach.`,
  evenMatch: (name: string) => `Your closest match is ${name}.`,
  beaten: (count: number, all: number) => `You have beaten ${count} of ${all} gods.`,
  firstWin: (name: string, count: number, all: number) =>
    count === all
      ? `${name} falls. You have beaten every god!`
      : `First win over ${name}! That’s ${count} of ${all} gods.`,

  says: (name: string, line: string) => `${name}: “${line}”`,
  drawLine: 'The scales are level. Again?',
}
