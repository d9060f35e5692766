import type { ReasonCode, ReasonFacts } from '../../../shared/duel/explanations'
import { counted, listed } from '../format'

const points = (count: number): string => counted(count, 'point', 'points')
const anyOf = (cards: number[]): string => listed(cards.map(String), 'disjunction')
const outOf = (count: number, held: number): string =>
  count < held ? `${count} of the opponent’s ${held} cards` : 'every card that the opponent has'

const reasons: { [Code in ReasonCode]: (facts: ReasonFacts[Code]) => string } = {
  lastCard: () => 'This is your last card, so there is nothing to choose.',
  anyCardWins: () => 'Your card does not matter this round: after any of them, right play wins for certain.',
  everyCardLoses: ({ shortBy }) =>
    `No card saves you against best play: to have a chance, you would need to be ${points(shortBy)} better off.`,
  cardsAreEqual: () => 'Your card does not matter this round: they all leave you the same chances.',

  winningAttack: ({ card, least }) =>
    least > 0
      ? `Your ${card} hits for at least ${points(least)}, and after that, right play wins for certain.`
      : `Attack with your ${card}: even if it is blocked, the cards you keep win for certain with right play.`,
  winningDefence: ({ card, most }) =>
    most > 0
      ? `Your ${card} lets through ${points(most)} at worst, and you can afford that: right play then wins for certain.`
      : `Your ${card} blocks whatever comes, and after that, right play wins for certain.`,
  guess: ({ card, beats, second, secondBeats }) =>
    `It comes down to a guess: your ${card} sets up a certain win if it meets the ${anyOf(beats)}, and your ${second} if it meets the ${anyOf(secondBeats)}.`,
  hitNeeded: ({ card, needed, enough, held }) =>
    `Hit for at least ${points(needed)} now, or best play beats you: your ${card} does that against ${outOf(enough, held)}.`,
  damageLimit: ({ card, limit, enough, held }) =>
    limit > 0
      ? `Take more than ${points(limit)} now and best play beats you: your ${card} keeps within that against ${outOf(enough, held)}.`
      : `Block this attack or best play beats you: your ${card} stops ${outOf(enough, held)}.`,

  highOrLow: ({ card, low }) =>
    `Strike with your ${card} or bluff with your ${low}, about equally often, so that the defender cannot tell when a high card is needed.`,
  unblockable: ({ card, least, most }) =>
    `Nothing is left that can block your ${card}: it hits for ${least} to ${points(most)}.`,
  bluff: ({ card, kept }) =>
    `Your ${card} cannot hit, but it makes the defender spend a card while you keep your ${kept} for later.`,
  cheapAttack: ({ card, hits, held, kept }) =>
    `Your ${card} gets past only ${outOf(hits, held)}, but it is cheap to lose and keeps your ${kept} for later.`,
  attackOdds: ({ card, hits, blockers }) =>
    `Your ${card} hits only if the defence is lower: the opponent has ${counted(hits, 'lower card', 'lower cards')}, and ${blockers} that can block it.`,

  fullBlock: ({ card, theirBest }) =>
    `No attack can be higher than ${theirBest} now, so your ${card} is the cheapest card that is sure to block.`,
  keepUnblockable: ({ card, kept }) =>
    `Defend with your ${card} and save your ${kept} for an attack: the opponent has nothing left that can block it.`,
  twoDefences: ({ card, blocks, low, lowBlocks, held }) =>
    `Keep the attacker guessing: your ${card} blocks ${outOf(blocks, held)}, while your ${low} blocks only ${lowBlocks} but is cheaper to spend.`,
  cheapDefence: ({ card, most, kept }) =>
    `Your ${card} may let through up to ${points(most)}, but it is your cheapest card, and it keeps your ${kept} for later.`,
  defenceOdds: ({ card, blocks, held, most }) =>
    blocks === 0
      ? `Your ${card} cannot block, but it softens the hit to ${points(most)} at worst.`
      : `Your ${card} blocks ${outOf(blocks, held)}${most > 0 ? `, and lets through ${points(most)} at worst` : ''}.`,
}

export const duelCoach = {
  reasons,
  /** Each must fit the strip of a card that shows in a full hand. */
  ratings: { wins: 'Wins', risky: 'Risky', fine: 'OK', weak: 'Weak', bad: 'Bad' },
  described: {
    wins: 'Wins for certain, with right play afterwards.',
    risky: 'Puts a certain win at risk.',
    advised: (share: string) => `Advised: strong play picks it ${share} of the time.`,
    fine: 'Nearly as good as the advised cards.',
    costly: (rating: string, cost: string) => `${rating}: it lowers the chances by ${cost}.`,
  },
  /** The figure always has one decimal. */
  percentagePoints: (figure: string) => `${figure} percentage points`,
  mixLegend: 'Mix the starred cards, each about as often as it says.',
  singleLegend: 'The starred card is the one to play here.',
  winsLegend: 'Any card without a star puts the win at risk.',

  log: {
    blocked: 'blocked',
    penalty: (count: number) => `penalty ${count}`,
  },
}
