import { groupBy } from '../platform/collections'
import type { DistinctFault } from './contests'
import type { Fault, TournamentMatch } from './types'

/** A bot that runs out of time is stopped at any line, a stray print comes with any answer, and one error may name a different number each time. */
function kindOf({ cause, line, detail }: Fault): string {
  return cause === 'time' || cause === 'extra-output'
    ? cause
    : `${cause} ${line} ${detail.replace(/\d+/g, '0')}`
}

/** A contestant's faults in all its matches, each kind once, the commonest first. */
export function distinctFaults(matches: readonly TournamentMatch[], contestant: number): DistinctFault[] {
  const faults = matches.flatMap(({ contestants, bots }) => {
    const seat = contestants.indexOf(contestant)
    return seat < 0 ? [] : bots[seat].faults.map((fault) => ({ ...fault, opponent: contestants[1 - seat] }))
  })
  return [...groupBy(faults, kindOf).values()]
    .map((same) => ({ ...same[0], count: same.length }))
    .sort((a, b) => b.count - a.count)
}
