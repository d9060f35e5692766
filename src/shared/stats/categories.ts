import { sum } from '../platform/collections'
import type { Outcome } from '../table/tally'

/** Every game is counted under `all`, and under one of the other two. */
export const SCOPES = ['all', 'unaided', 'coached'] as const
export type Scope = (typeof SCOPES)[number]

/** What has a tally and streaks of its own: the games of each scope, and matches. */
export const TALLY_KINDS = [...SCOPES, 'matches'] as const
export type TallyKind = (typeof TALLY_KINDS)[number]

/** What a result is made of. The parts add up to the result minus a draw. */
export const CAUSES = ['start', 'luck', 'yours', 'theirs', 'conceded'] as const
export type Cause = (typeof CAUSES)[number]

/** Causes are whole thousandths of a win, so that their sums stay exact. */
export const ONE_WIN = 1000

/** What each outcome is worth, in halves of a win. */
export const HALF_WINS: Record<Outcome, number> = { wins: 2, draws: 1, losses: 0 }

/** The part of a result that was chance, given which causes are chance in that game. */
export function luckOf(chanceCauses: readonly Cause[], causes: Record<Cause, number>): number {
  return sum(chanceCauses.map((cause) => causes[cause]))
}
