import type { PortraitId } from '../players/portraits'
import type { Cause } from '../stats/categories'
import type { Ladder } from './ladder'

/** A built-in bot, as set-up offers it. */
interface BotSummary {
  id: string
  face: PortraitId
  /** Whether it may enter the arena. */
  contestant: boolean
  /** Whether it remembers a player's habits. */
  learns: boolean
}

/** What the page needs to know of a card game. */
export interface GameSummary {
  bots: BotSummary[]
  ladder: Ladder
  matches: MatchRules | null
  /** The length of a match in the arena, unless another is chosen. */
  arenaGames: number
  chanceCauses: readonly Cause[]
}

/** For a game whose rounds are played in matches, which are won and resigned whole. */
export interface MatchRules {
  /** The numbers of rounds on offer. Null is open-ended. */
  lengths: readonly (number | null)[]
  defaultLength: number
}
