import { counted, number } from '../format'

const spins = (count: number): string => counted(count, 'spin', 'spins')

export const slotsOutlook = {
  title: 'How long will my balance last?',
  waiting: 'Playing a few hundred evenings to find out…',
  failed: 'That could not be worked out just now.',
  tooLow: 'Your balance does not cover this bet.',
  lasts: (balance: string, bet: string, count: number, time: string) =>
    `At a bet of ${bet}, your ${balance} credits typically last about ${spins(count)}: ${time} at 20 spins a minute.`,
  outlasts: (balance: string, bet: string, count: number) =>
    `At a bet of ${bet}, your ${balance} credits are likely to last more than ${spins(count)}.`,
  unlucky: (count: number) => `One time in 20 they are gone within ${spins(count)},`,
  lucky: (count: number) => `and one time in 20 they last ${number(count)} or more.`,
}

export const slotsJumps = {
  title: 'Skip to the next',
  labels: { feature: 'Skip to the next Hold & Win', grand: 'Skip to the next Grand' },
  searching: 'Spinning ahead…',
  skipped: (count: number) =>
    count === 0 ? 'It came on the very next spin.' : `Skipped ${spins(count)}, at no cost.`,
  tooRare: {
    feature: 'At this bet, Hold & Win comes less than once in ten million spins.',
    grand: 'At this bet, Grand comes less than once in ten million spins.',
  },
}
