import { counted } from '../format'
import { BOT_NAMES } from './bot-names'
import { DUEL_PROGRESS } from './duel-progress'
import { GODS } from './gods'

export const duel = {
  tagline: 'Twelve cards each. Take the fewest penalty points.',
  firstMove: 'First attack',
  rules: [
    'Each player holds the cards 0 to 11, and plays each of them once.',
    'The attacker lays a card face down, the defender answers, and both turn over.',
    'If the attack is higher, the defender takes the difference in penalty points. If not, it is blocked.',
    'The roles swap every round. After twelve, whoever has fewer penalty points wins.',
  ],
  attack: 'Attack',
  defence: 'Defence',
  attacking: 'attacking',
  defending: 'defending',
  penalty: 'penalty',
  penalties: (score: string) => `Penalty points: ${score}`,
  lastRound: 'Last round',
  cardsLeft: (name: string, cards: string) => `Cards left, ${name}: ${cards || 'none'}`,
  play: (card: number) => `Play ${card}`,

  revealing: 'Cards over!',
  chooseAttack: 'Choose your attack',
  chooseDefence: 'Choose your defence',
  keysHint: 'Click a card or press its number',
  keyIs: (key: string, card: number) => `${key} is ${card}`,
  attacks: (name: string) => `${name} attacks`,
  defends: (name: string) => `${name} defends`,
  over: 'The duel is over',

  blocked: 'Blocked',
  youTake: (points: number) => `You take ${points}`,
  takes: (name: string, points: number) => `${name} takes ${points}`,
  roundCards: (attack: number, defence: number) => `Attack ${attack}, defence ${defence}.`,
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  emptyLog: 'Each round is written here once its cards turn over.',

  resultUnit: 'duels won',
  result: {
    margin: (points: number) => `by ${counted(points, 'point', 'points')}`,
    points: (figures: string) => `Penalty points taken: ${figures}`,
    lastGame: (figures: string) => `Penalty points in the last duel: ${figures}`,
    reviewLast: 'Review the last duel',
  },
  bots: {
    easy: { ...BOT_NAMES.easy, style: 'All teeth: always plays his highest card.' },
    medium: { ...BOT_NAMES.medium, style: 'Plays on a whim: any card is as likely.' },
    hard: { ...BOT_NAMES.hard, style: 'Guesses your card, then answers it as cheaply as he can.' },
    expert: { ...GODS['level-10'], ...BOT_NAMES.expert },
    ...GODS,
    // Only old records have it.
    custom: { name: 'Sphinx', level: 'Custom', style: '' },
  },
  keys: {
    card: 'Play that card',
    tenAndEleven: 'Play 10 or 11',
    browse: 'Go through your hand, and play',
    finish: 'Finish a duel that is decided',
    nextDuel: 'Next duel of a match',
  },
  guide: {
    title: 'Guide',
    tips: [
      () =>
        'Fewer penalty points win. You attack, and Sobek always plays his highest card. Waste his 11: lay your 0.',
      (card: number) =>
        `Now you defend, and ${card} is coming. Match or beat it to block. Anything lower costs you the difference.`,
      () =>
        'A card is played only once. The row under his hand shows what he has left. Attack with a low one.',
      () => 'Block as cheaply as you can, and save your best cards for when his are gone.',
      () =>
        'That is all there is to the rules. Play out the twelve rounds. The other gods are harder to read!',
    ],
    skip: 'Skip the guide',
  },

  coach: {
    offer: 'Shows your chances and what strong play would do.',
    marked: 'A coached duel is marked in the statistics, and is not rated.',
    yourChances: 'Your chances',
    chancesOf: (name: string) => `${name}’s chances`,
    bestPlay: 'With best play from both sides. A draw counts half.',
    afterRound: (round: number) => (round === 0 ? 'At the start' : `After round ${round}`),
  },

  progress: DUEL_PROGRESS,
  stats: {
    count: (count: number) => counted(count, 'duel', 'duels'),
    played: 'Duels',
    nothingYet: 'No duels yet',
    promise: 'Finish a duel, and this page will show your record, your form and how much of it was luck.',
    marginNote: 'Their penalty minus yours',
    accuracyNote: 'Judged by the solved game',
    spread: 'Margins',
    spreadNote: 'Their penalty minus yours, in duels played out',
    start: 'First attack and head start',
    luck: 'Luck',
    luckNote:
      'A duel deals no cards: luck is how your card and theirs happened to meet. Outguessing, by either side, shows up as luck too.',
    open: 'Review',
    resetNote:
      'The record, the rating, the milestones, the history with its stars, and what Expert has learnt of you',
  },

  arena: {
    returns: 'Return a number from your hand.',
    state: {
      hand: 'Your cards, lowest first.',
      opponentHand: 'Their cards, as the round began.',
      role: '"attack" or "defend".',
      penalty: 'Your penalty points so far. Fewer wins.',
      opponentPenalty: 'Their penalty points so far.',
      history: 'The rounds so far, oldest first.',
      'round.mine': 'The card that you played.',
      'round.theirs': 'The card that they played.',
    },
  },
}
