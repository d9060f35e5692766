import { rankOf, suitOf, type Card, type Rank, type Total } from '../../../shared/blackjack/types'
import { counted, fixed, nounFor } from '../format'
import { BLACKJACK_PROGRESS } from './blackjack-progress'
import { BOT_NAMES } from './bot-names'

/** Whom a line is about: a name, or null for "you". */
type Who = string | null

const RANKS: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' }

export const blackjack = {
  tagline: 'No dealer, no bets. Get closer to 21 than your opponent.',
  firstMove: 'First move',
  rules: [
    'Each player gets one card face up and one face down. Pictures count 10, and an ace 11 or 1, whichever is better.',
    'Take turns to hit (one more card, face down) or stand. Standing is final, and the other plays on alone.',
    'Pass 21 and you lose the round at once.',
    'When both stand, the higher total wins. The first move alternates, and more rounds win the match.',
  ],
  cardName: (card: Card) => `${RANKS[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`,
  faceDown: 'a face-down card',
  handOf: (name: string) => `Hand of ${name}`,
  hiddenFromOpponent: 'Hidden from your opponent',
  badge: {
    cards: (count: number) => counted(count, 'card', 'cards'),
    soft: 'soft',
    hard: 'hard',
    bust: 'bust',
    stands: 'stands',
  },
  movesFirst: 'moves first',
  roundsWon: (count: number) => `${nounFor(count, 'round', 'rounds')} won`,
  round: (round: number, rounds: number | null) => `Round ${round}${rounds ? ` of ${rounds}` : ''}`,
  drawn: 'Drawn',

  moves: { hit: 'Hit', stand: 'Stand' },
  peek: 'Peek',
  nextRound: 'Next round',
  peekHint: (other: string) => `${other} looks away while you peek`,
  hitOrStand: (who: Who) => (who ? `${who}: hit or stand?` : 'Your turn: hit or stand?'),
  events: {
    hit: (who: Who) => (who ? `${who} hits` : 'You hit'),
    stood: (who: Who) => (who ? `${who} stands` : 'You stand'),
    bust: (who: Who) => (who ? `${who} is bust!` : 'You are bust!'),
    showdown: 'Showdown',
  },
  roundOver: 'The round is over',
  roundWonBy: (who: Who) => (who ? `${who} wins the round` : 'You win the round'),
  roundDrawn: 'The round is drawn',
  total: (points: number, soft: boolean) => `${soft ? 'soft ' : ''}total ${points}`,
  cardsInAll: (count: number) => `${counted(count, 'card', 'cards')} in all`,
  spokenHand: (name: string, parts: string[]) => `${name}: ${parts.join(', ')}`,
  matchScore: (score: string) => `Rounds won: ${score}`,

  resultUnit: 'rounds won',
  bots: {
    easy: { ...BOT_NAMES.easy, style: 'Lies in wait and never busts: stands on 12 or more.' },
    medium: { ...BOT_NAMES.medium, style: 'Curious, but careful: stands on 15 or more.' },
    hard: { ...BOT_NAMES.hard, style: 'Weighs his hand against your up card, and never misjudges it.' },
    expert: { ...BOT_NAMES.expert, style: 'Reads your every move. Nobody beats him in the long run.' },
  },
  keys: {
    hitOrStand: 'Hit or stand',
    peek: 'Peek, with two at one screen',
    coach: 'Ask the coach',
    nextRound: 'Next round',
  },

  coach: {
    offer: 'Gives the odds of hitting and standing.',
    marked: 'Coached games are marked in the statistics.',
    ask: 'Ask the coach',
    peekFirst: 'The coach speaks only while you peek.',
    askHint: 'On your turn, ask for the odds of each move.',
    againstExpert: 'Against Expert’s play, from what you can see.',
    outcomes: { wins: 'Win', draws: 'Draw', losses: 'Loss' },
    better: 'better',
    noMistake: 'No decision cost more than one percentage point.',
    noDecision: 'There was no decision to make.',
    moveMade: {
      hit: ({ points, soft }: Total) => `Hit on ${soft ? 'soft ' : ''}${points}`,
      stand: ({ points, soft }: Total) => `Stood on ${soft ? 'soft ' : ''}${points}`,
    },
    wasBetter: {
      hit: (cost: number) => `Hitting was better by ${fixed(cost, 1)} percentage points.`,
      stand: (cost: number) => `Standing was better by ${fixed(cost, 1)} percentage points.`,
    },
  },

  progress: BLACKJACK_PROGRESS,
  stats: {
    count: (count: number) => counted(count, 'round', 'rounds'),
    played: 'Rounds',
    nothingYet: 'No rounds yet',
    promise: 'Finish a round, and this page will show your record, your form and how much of it was luck.',
    marginNote: 'When nobody busts',
    accuracyNote: 'Choices with no mistake',
    spread: 'Your final hands',
    spreadNote: 'Unless your opponent went bust',
    start: 'Luck of the deal',
    luck: 'Luck of the draw',
    luckNote:
      'Mistakes are priced against Expert’s play, so the split is exact only against Expert. Against weaker play, part of your edge shows up as luck.',
    open: 'Replay',
    resetNote: 'The record, the milestones, and the history with its stars',
    bustRate: 'Bust rate',
    theirBusts: (share: string) => `Your opponents: ${share}`,
    bust: 'Bust',
  },

  arena: {
    returns: 'Return "hit" or "stand".',
    state: {
      hand: 'Your cards. The first is face up.',
      points: 'Your best total. An ace is 11 where it can be.',
      opponentCard: 'Their up card.',
      'card.rank': 'A string: "A", "2" to "10", "J", "Q" or "K".',
      'card.suit': '"clubs", "diamonds", "hearts" or "spades".',
    },
  },
}
