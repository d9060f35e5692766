import { counted, number } from '../format'

const duels = (count: number): string => counted(count, 'duel', 'duels')
const penalty = (count: number): string => counted(count, 'penalty point', 'penalty points')

export const duelLeaks = {
  summary: (accuracy: string, cost: string, count: number) =>
    `Its accuracy is ${accuracy} over ${duels(count)}. In an average duel, its cards gave away ${cost} points of chances.`,
  noChoices: 'It made no choice that mattered, so there is nothing to judge.',
  byRound: 'Accuracy by round',
  round: 'Round',
  roleAccuracy: (role: string, accuracy: string) => `${role}: ${accuracy}.`,
  weakestRound: (round: number, accuracy: string) => `Round ${round} is its weakest, at ${accuracy}.`,
  accuracyNote:
    '100% gave nothing away, and 0% chose the worst card every time. At a dash, no choice mattered.',

  positions: 'Its worst positions',
  noPositions: 'Nothing to fix: every card was as good as any other that it held.',
  position: (round: number, role: string, score: string) => `Round ${round}, ${role}, ${score}`,
  roles: { attack: 'attacking', defence: 'defending' },
  level: 'scores level',
  ahead: (lead: number) => `winning by ${penalty(lead)}`,
  behind: (lead: number) => `losing by ${penalty(lead)}`,
  hand: 'Its hand',
  opponentHand: 'Opponent’s',
  hands: (hand: string, opponentHand: string) => `It holds ${hand} against ${opponentHand}.`,
  played: (card: number, played: number, met: number) =>
    met === 1
      ? `It played the ${card}, the one time it was here.`
      : `It played the ${card} in ${number(played)} of ${duels(met)} that came here.`,
  strong: (cards: string) => `Strong play picks ${cards}.`,
  strongCard: (card: number, share: string) => `the ${card} (${share})`,
  cost: (change: string) => `${change} points`,
  eachTime: 'each time',
  costNote:
    'Chances run from 0 for a sure loss to 100 for a sure win, against strong play. The positions that cost the most in all come first.',
}
