import type { BotRef } from './contests'
import { isForfeit, type MatchOutcome } from './types'

/**
 * Every trial has the same deals, so that two versions differ by their play, and trying again buys no better luck.
 * One seed in twenty, such as 1, would tell every student that the duel's random starter differs from Medium.
 */
export const TRIAL_SEED = 4

/** A version's latest trial against one opponent. */
export interface VersionScore {
  /** A built-in bot's id, or the number of another version. */
  opponent: string | number
  outcome: MatchOutcome
}

/** A text that one of the user's bots has had. */
export interface BotVersion {
  /** From 1. */
  number: number
  /** When it was first kept, in milliseconds since 1970. */
  date: number
  /** What the bot was called then, which says whether this is TypeScript. */
  fileName: string
  /** With plain line feeds. */
  source: string
  /** The latest comes last. */
  scores: VersionScore[]
}

export interface ListedVersion extends BotVersion {
  botRef: BotRef
  /** False while the disk refuses it. */
  saved: boolean
}

/** How a version's score differs from that of an earlier one. `unclear` is a difference that luck could explain. */
export interface ScoreChange {
  kind: 'better' | 'worse' | 'unclear'
  since: number
}

/** The same in every language, and whatever the bot is called. */
export function versionName(number: number): string {
  return `v${number}`
}

export function outcomeAgainst({ scores }: BotVersion, opponent: string): MatchOutcome | undefined {
  return scores.find((score) => score.opponent === opponent)?.outcome
}

/**
 * Compares a version with the last one before it that played this opponent to the end. The two intervals are
 * taken as independent, which errs towards `unclear` where both had the same luck.
 */
export function scoreChange(
  versions: readonly BotVersion[],
  { number }: BotVersion,
  opponent: string,
): ScoreChange | null {
  const [now, before] = versions
    .flatMap((version) => {
      const outcome = outcomeAgainst(version, opponent)
      return version.number <= number && outcome && !isForfeit(outcome) ? { ...version, ...outcome.edge } : []
    })
    .sort((a, b) => b.number - a.number)
  if (!before || now.number !== number) return null
  const gain = now.value - before.value
  const luck = Math.hypot(now.high - now.low, before.high - before.low) / 2
  return { kind: gain > luck ? 'better' : gain < -luck ? 'worse' : 'unclear', since: before.number }
}
