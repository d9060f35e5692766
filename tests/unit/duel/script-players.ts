// Bots that play as people might, for measuring the ladder. They run without the sandbox, which is much slower.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ladder, levelBots } from '../../../src/main/duel/engine/bots/levels'
import { learn, NO_HABITS } from '../../../src/main/duel/engine/habits'
import { protocol } from '../../../src/main/duel/engine/protocol'
import { duel } from '../../../src/main/duel/engine/rules'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { withRatedGame } from '../../../src/main/stats/rating'
import type { Bot } from '../../../src/main/table/engine/bot'
import type { DuelView } from '../../../src/shared/duel/types'
import { sum } from '../../../src/shared/platform/collections'
import { matchedLevel, newStanding } from '../../../src/shared/table/ladder'
import type { Pair } from '../../../src/shared/table/seats'

export interface ScriptPlayer {
  name: string
  /** For seat 0, with its own memory and its own `Math.random`. */
  create(seed: number): Bot<'duel'>
}

function playersIn(group: string): ScriptPlayer[] {
  const folder = join(import.meta.dirname, '../../fixtures/players', group)
  return readdirSync(folder).map((file) => {
    const source = readFileSync(join(folder, file), 'utf8').replace('export ', '')
    const load = new Function('Math', `${source}\nreturn move`)
    return {
      name: basename(file, '.js'),
      create(seed) {
        const random = new Random(seed, 0)
        const move = load(Object.create(Math, { random: { value: () => random.fraction() } }))
        return { move: (view) => move(protocol.state(view, 0)) }
      },
    }
  })
}

/** The levels were spaced, and are rated, against these. */
export const TUNED = playersIn('tuned')
/** The levels were not fitted to these. */
export const HELD_OUT = playersIn('held-out')

/** Gives the last view, and the score of seat 0, where a draw is half a win. The first attack alternates. */
function playDuel(bots: Pair<Bot<'duel'>>, played: number): { view: DuelView; score: number } {
  let view = duel.start(null, played % 2 === 0 ? 0 : 1)
  while (view.turn !== null) view = duel.apply(view, bots[view.turn].move(duel.view(view, view.turn)))
  const winner = duel.winner(view)
  bots[1].onResult?.({ winner, points: view.penalties }, view)
  return { view, score: winner === null ? 0.5 : 1 - winner }
}

/** The player's mean score against each level, in matches as the arena plays them. */
export function scoresByLevel(player: ScriptPlayer, duels: number): number[] {
  return levelBots.map((spec, seed) => {
    const level = spec.create({ seat: 1, random: new Random(seed, 1), readResource })
    const bots = [player.create(seed), level] as const
    return mean(Array.from({ length: duels }, (_, played) => playDuel(bots, played).score))
  })
}

/** A newcomer's mean score in duels 20 to 100 under Match me, with habits learnt as at the table. */
export function matchedScore(player: ScriptPlayer, seed: number): number {
  const [person, random] = [player.create(seed), new Random(seed, 1)]
  let [standing, habits] = [newStanding(ladder), NO_HABITS]
  const scores = Array.from({ length: 100 }, (_, played) => {
    const level = matchedLevel(ladder, standing)
    const spec = levelBots[ladder.indexOf(level)]
    const { view, score } = playDuel([person, spec.create({ seat: 1, random, readResource, habits })], played)
    standing = withRatedGame(standing, level, score === 0.5 ? 'draws' : score ? 'wins' : 'losses')
    if (spec.learns) habits = learn(habits, view.rounds, 0)
    return score
  })
  return mean(scores.slice(19))
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length
}
