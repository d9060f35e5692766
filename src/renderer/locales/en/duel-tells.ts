import type { HandPart, Tell } from '../../../shared/duel/analysis'
import { counted, percent } from '../format'

const CARDS: Record<HandPart, string> = {
  lowest: 'your lowest card',
  low: 'a low card',
  middle: 'a middle card',
  high: 'a high card',
  highest: 'your highest card',
}

export const duelTells = {
  title: 'Your tells',
  nothing: 'Expert knows nothing about you yet',
  howItLearns:
    'Play Expert or any level above the first, and it notes which cards of your hand you like to choose. What it learns shows here.',
  learntFrom: (duels: number) => `What Expert has learnt of you in ${counted(duels, 'duel', 'duels')}.`,
  noHabit: 'No habit stands out so far. Keep it guessing.',
  habit: ({ role, part, leaning }: Tell) =>
    `You ${leaning} ${role === 'attack' ? 'attack' : 'defend'} with ${CARDS[part]}`,
  evidence: ({ share, even }: Tell) => `${percent(share)} of the time, against ${percent(even)} at random`,
  roles: { attack: 'In attack', defence: 'In defence' },
  choices: (count: number) => counted(count, 'choice', 'choices'),
  parts: { lowest: 'Lowest', low: 'Low', middle: 'Middle', high: 'High', highest: 'Highest' },
  legend:
    'Bars show which part of your hand you choose from. Notches show what choosing at random would give.',
  forget: 'Make it forget',
  forgetTitle: 'Make Expert forget you?',
  forgetWarning:
    'It will learn your habits from nothing, starting with the next duel. Your statistics stay. This cannot be undone.',
}
