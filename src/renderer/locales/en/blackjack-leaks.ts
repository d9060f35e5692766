import type { Total } from '../../../shared/blackjack/types'
import { counted } from '../format'

const total = ({ points, soft }: Total): string => `${soft ? 'soft' : 'hard'} ${points}`
const rounds = (count: number): string => counted(count, 'round', 'rounds')

export const blackjackLeaks = {
  summary: (cost: string, count: number) =>
    `Playing this way gives Hard an edge of ${cost} a round, judging by ${rounds(count)}.`,
  noLeaks: (count: number) => `Nothing to fix: in ${rounds(count)}, it chose as well as Hard does.`,
  noChoices: 'It never got to choose, so there is nothing to judge.',
  habit: {
    hit: (hand: Total) => `Hits on ${total(hand)}`,
    stand: (hand: Total) => `Stands on ${total(hand)}`,
  },
  againstAny: 'against any card',
  against: (cards: string) => `against ${cards}`,
  howOften: (share: string, hardShare: string) => `It does so ${share} of the time, and Hard ${hardShare}.`,
  smaller: (count: number) => counted(count, 'smaller habit', 'smaller habits'),
  costNote: 'A cost is edge lost to Hard: −1% is one win fewer, or one loss more, in 100 rounds.',

  charts: { bot: 'Its choices', hard: 'What Hard does' },
  upCard: 'The opponent’s up card',
  total: 'Total',
  totals: { hard: 'Hard totals: no ace counts 11', soft: 'Soft totals: an ace counts 11' },
  softTotals: (points: string) => `soft ${points}`,
  letters: { hit: 'H', stand: 'S' },
  moves: { hit: 'hits', stand: 'stands' },
  mixed: (share: string) => `hits ${share} of the time`,
  neverMet: 'never came up',
  costly: (choice: string, cost: string, count: number) =>
    `${choice}: ${cost} a round (seen ${counted(count, 'time', 'times')})`,
  legend: { mixed: 'hits that often', costly: 'costs edge' },
}
