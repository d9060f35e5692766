import { createHash } from 'node:crypto'
import type { Contestant, MatchReport } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { gameOf } from '../../games'
import { arenaBots } from '../engine/built-in'
import type { VmFactory } from '../sandbox/vm'
import { playMatch, type MatchSetup } from './play-match'

/** A slow bot's try-out ends after this long. */
const MAX_MS = 1500

/** What a short match against a built-in bot shows of a contestant. */
export interface TryOut {
  startMs: number
  gameMs: number
  /** A hash of its moves. Bots that play alike have the same. */
  style: string
  /** Whether its moves depend on the results that it is told. */
  learns: boolean
}

/** Returns undefined when `playMatch` does. */
export async function tryOut(
  createVm: VmFactory,
  { game, contestant, watchdogMs }: { game: GameId; contestant: Contestant; watchdogMs: number },
): Promise<TryOut | undefined> {
  const contestants = [contestant, { builtIn: arenaBots(game)[1].id }] as const
  const games = gameOf(game).arena.minGames / 2
  const setup = { game, contestants, games, fairDeals: false, seed: 0, watchdogMs }

  const stopFlag = new Int32Array(1)
  const calledAt = performance.now()
  let startedAt = 0
  const played = await playMatch(createVm, { ...setup, stopFlag }, () => {
    startedAt ||= performance.now()
    stopFlag[0] = Number(performance.now() - startedAt > MAX_MS)
  })
  if (!played) return undefined
  const measured = {
    startMs: startedAt - calledAt,
    gameMs: (performance.now() - startedAt) / Math.max(1, played.games),
    style: createHash('sha256').update(played.moves).digest('hex'),
  }
  if ('builtIn' in contestant || played.bots[0].faults.length > 0) return { ...measured, learns: false }

  const again = (changes: Partial<MatchSetup>): Promise<MatchReport | undefined> =>
    playMatch(createVm, { ...setup, games: played.games, ...changes })
  const untold = await again({ withholdsResults: true })
  if (!untold || untold.moves === played.moves) return untold && { ...measured, learns: false }
  // A program with unseeded random numbers plays differently every time, and that is not learning.
  const repeated = await again({})
  return repeated && { ...measured, learns: repeated.moves === played.moves }
}
