import type { CommentCode, TurningPoint } from '../../../shared/duel/explanations'
import { counted } from '../format'

/** A player's name, or null for the one who is spoken to as "you". */
type Who = string | null

/** One player's card in a round, the card that it met, and the coach's card. */
interface Played {
  who: Who
  card: number
  met: number
  advised: number
}

/** A change in one player's chances. */
interface Swing {
  who: Who
  round: number
  from: string
  to: string
}

const whose = (who: Who): string => (who === null ? 'your' : `${who}’s`)
const Whose = (who: Who): string => (who === null ? 'Your' : `${who}’s`)
const penaltyPoints = (count: number): string => counted(count, 'penalty point', 'penalty points')

const swings: Record<TurningPoint['kind'], (swing: Swing) => string> = {
  turned: ({ who, round, from, to }) =>
    `The duel turned in round ${round}, when ${whose(who)} chances went from ${from} to ${to}.`,
  rose: ({ who, round, from, to }) =>
    `${Whose(who)} chances rose most in round ${round}, from ${from} to ${to}.`,
  fell: ({ who, round, from, to }) =>
    `${Whose(who)} chances fell most in round ${round}, from ${from} to ${to}.`,
}

const causes: Record<TurningPoint['cause'], (played: Played & { opponent: Who }) => string> = {
  lostWin: ({ who, card, advised }) =>
    `That was a choice: ${whose(who)} ${card} let go of a certain win, which the ${advised} would have kept.`,
  choice: ({ who, card, advised }) =>
    `That was mostly a choice: ${whose(who)} ${card} gave chances away, and the ${advised} was the better card.`,
  choiceAndGuess: ({ who, card, opponent, met, advised }) =>
    `That was partly a choice and partly a guess: ${whose(who)} ${card} was weaker than the ${advised}, and then it ran into ${whose(opponent)} ${met}.`,
  goodRead: ({ who, card, opponent, met }) =>
    `That was a risk worth taking: ${whose(who)} ${card} was right against this bot’s habits, though it met ${whose(opponent)} ${met}.`,
  guess: ({ who, card, opponent, met }) =>
    `That was a guess, not a mistake: ${whose(who)} ${card} was a sound card that happened to meet ${whose(opponent)} ${met}.`,
}

const comments: Record<CommentCode, (played: Played & { worstReply: number }) => string> = {
  lastCard: () => 'The last card: there was no choice.',
  noCardMattered: () => 'Against best play, no card here was better than another.',
  keptWin: ({ who, card }) => `${Whose(who)} ${card} kept the win certain, whatever it met.`,
  riskedWin: ({ who, card, met, advised, worstReply }) =>
    `${Whose(who)} ${card} risked a certain win: the opponent’s ${worstReply} would have punished it, but the ${met} let it off. The ${advised} was safe.`,
  lostWin: ({ who, card, advised }) =>
    `${Whose(who)} ${card} let go of a certain win, which the ${advised} would have kept.`,
  goodRead: ({ who, card }) =>
    `${Whose(who)} ${card} was risky against strong play, but right against this bot.`,
  unpunished: ({ who, card, met, advised, worstReply }) =>
    `${Whose(who)} ${card} was weaker than the ${advised}: the opponent’s ${worstReply} would have punished it, but the ${met} let it off.`,
  costly: ({ who, card, advised }) =>
    `${Whose(who)} ${card} gave chances away. Strong play would most often pick the ${advised}.`,
  unlucky: ({ who, card, met }) =>
    `${Whose(who)} ${card} was sound, but it ran into the ${met}: a wrong guess, not a mistake.`,
  lucky: ({ who, card, met }) => `${Whose(who)} ${card} was sound, and meeting the ${met} was good luck too.`,
  theirMistake: ({ who, card, met }) => `${Whose(who)} ${card} was sound, and the opponent’s ${met} was not.`,
  best: ({ who, card }) => `${Whose(who)} ${card} was as good as any card here.`,
  close: ({ who, card }) => `${Whose(who)} ${card} was not the best card, but close to it.`,
}

export const duelReview = {
  review: 'Review',
  seatToReview: 'Whose side to review',
  wholeDuel: 'Overall',
  round: (round: number) => `Round ${round}`,
  stopped: 'Where it stopped',
  finalChances: (title: string, chances: string) => `${title} — ${chances}`,
  noRounds: 'No round was played, so there is nothing to judge.',
  stepHint: 'Step through the rounds with ← and →, or click the graph.',

  story: {
    title: 'How the duel went',
    won: (who: Who, own: number, theirs: number) =>
      `${who ?? 'You'} won, with ${penaltyPoints(own)} against ${theirs}.`,
    lost: (own: number, theirs: number) => `You lost, with ${penaltyPoints(own)} against ${theirs}.`,
    drawn: (each: number) => `It was a draw, with ${penaltyPoints(each)} each.`,
    unfinished: 'The duel was not played to its end.',
    swings,
    causes,
    steady: 'The chances hardly moved in any round.',
    headStartDecided: 'The chances stayed where the head start had put them.',
    show: (round: number) => `See round ${round}`,
  },
  /** The clauses of one sentence on what moved the reviewed player's chances. */
  parts: {
    own: (who: Who, amount: string) => `${Whose(who)} play cost ${amount}`,
    theirs: (amount: string) => `the opponent’s play added ${amount}`,
    goodLuck: (amount: string) => `the luck of the guess added ${amount}`,
    badLuck: (amount: string) => `the luck of the guess took ${amount}`,
  },
  coachSaid: (who: Who) => (who === null ? 'The coach’s advice was:' : `The coach’s advice to ${who}:`),
  you: 'You',
  accuracy: 'Accuracy',
  noAccuracy: 'no choice mattered',
  costliest: (round: number) => `Costliest choice: round ${round}`,
  noMistakes: 'Not one mistake.',
  readsCost: 'Good reads (!) cost chances against strong play only, and do not lower accuracy.',
  grades: {
    sound: 'Sound',
    goodRead: 'Good read',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  comments,
  spokenRound: (round: string, grade: string, chances: string, comment: string) =>
    `${round}: ${grade}, ${chances}. ${comment}`,
  playOn: 'Play on from here',

  help: 'How to read a review',
  explained: [
    [
      'Chances',
      'How the duel would go if both sides played perfectly from here: 100% is a sure win, and a draw counts half.',
    ],
    [
      'Choices',
      'A weak card gives chances away, whatever it happens to meet. Your weak cards lower your chances, and your opponent’s raise them.',
    ],
    [
      'Luck of the guess',
      'Nobody sees the other’s card, so even a fine card can meet the wrong one. Luck is the rest of the swing: the three parts add up to it.',
    ],
    [
      'Grades',
      'A card that gave away 5 percentage points is an inaccuracy (?!), 10 a mistake (?) and 15 a blunder (??). If it was right against the way that Easy, Medium or Hard really plays, it is a good read (!) instead.',
    ],
    [
      'On the cards',
      'A star marks what strong play picks, and how often. An OK card gives away less than 5 percentage points, and a bad one 15 or more.',
    ],
    ['Accuracy', '100% gave nothing away, and 0% chose the worst card every time.'],
    ['Play on from here', 'Try the round on the table again, as practice that touches no statistics.'],
  ],
}
