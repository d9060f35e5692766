/** What the coach and the review say, as codes and numbers. The page chooses the words. */

/** The numbers of each reason for the coach's advice. `card` is always one that the coach advises. */
export interface ReasonFacts {
  lastCard: object
  /** Every card keeps a certain win. */
  anyCardWins: object
  /** Best play beats every card. With `shortBy` fewer penalty points it would not. */
  everyCardLoses: { shortBy: number }
  /** Whatever the opponent plays, all cards leave the same chances. */
  cardsAreEqual: object

  /** `winners` are all the cards that keep a certain win. The attack hits for at least `least`. */
  winningAttack: { card: number; winners: number[]; least: number }
  /** The defence lets at most `most` through. */
  winningDefence: { card: number; winners: number[]; most: number }
  /** Each of two cards makes the win certain against the listed cards, and against no others. */
  guess: { card: number; beats: number[]; second: number; secondBeats: number[] }
  /** A smaller hit than `needed` loses to best play. `enough` of the opponent's cards allow that hit. */
  hitNeeded: { card: number; needed: number; enough: number; held: number }
  /** Taking more than `limit` loses to best play. The card keeps `enough` of the attacks within it. */
  damageLimit: { card: number; limit: number; enough: number; held: number }

  /** The lowest and the highest card are advised about equally often. */
  highOrLow: { card: number; low: number }
  unblockable: { card: number; least: number; most: number }
  /** `kept` is the highest card, which stays in hand. */
  bluff: { card: number; kept: number }
  cheapAttack: { card: number; hits: number; held: number; kept: number }
  attackOdds: { card: number; hits: number; blockers: number }

  /** The lowest card that blocks every attack. */
  fullBlock: { card: number; theirBest: number }
  /** `kept` is above all the opponent's cards, and defending with it would be a mistake. */
  keepUnblockable: { card: number; kept: number }
  twoDefences: { card: number; blocks: number; low: number; lowBlocks: number; held: number }
  /** The lowest card in hand. */
  cheapDefence: { card: number; most: number; kept: number }
  defenceOdds: { card: number; blocks: number; held: number; most: number }
}

export type ReasonCode = keyof ReasonFacts
export type Reason<Code extends ReasonCode = ReasonCode> = { [C in Code]: { code: C } & ReasonFacts[C] }[Code]

export function cardMatters({ code }: Reason): boolean {
  return !['lastCard', 'anyCardWins', 'everyCardLoses', 'cardsAreEqual'].includes(code)
}

/** The cards that keep a certain win, where some do and some do not. */
export function winnersOf(reason: Reason): readonly number[] {
  return 'winners' in reason ? reason.winners : []
}

export type CommentCode =
  | 'lastCard'
  | 'noCardMattered'
  | 'keptWin'
  /** It risked a certain win, which the opponent's card let it keep. */
  | 'riskedWin'
  | 'lostWin'
  | 'goodRead'
  /** A mistake after which the chances did not fall. */
  | 'unpunished'
  | 'costly'
  | 'unlucky'
  | 'lucky'
  | 'theirMistake'
  | 'best'
  | 'close'

/** What the review says of the reviewed player's card in one round. */
export interface RoundComment {
  code: CommentCode
  /** The card that the coach advised most. */
  advised: number
  /** The opponent's card that would have been the worst to meet. */
  worstReply: number
}

/** The round that did most to the result. */
export interface TurningPoint {
  /** From 1. */
  round: number
  /** The winner went ahead for good in it, or the reviewed player's chances rose or fell most in it. */
  kind: 'turned' | 'rose' | 'fell'
  /** Whose chances fell in it. The cause is about that player's card. */
  loser: 'yours' | 'theirs'
  cause: 'lostWin' | 'choice' | 'choiceAndGuess' | 'goodRead' | 'guess'
  /** The card that the coach advised that player most. */
  advised: number
}
