import type { BotReport, Contestant, MatchPlan, MatchReport } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { bySeat, type Seat } from '../../../shared/table/seats'
import type { Tally } from '../../../shared/table/tally'
import { GAMES } from '../../games'
import { Random } from '../../platform/random'
import { readResource } from '../../resources'
import { leader } from '../../table/engine/series'
import { arenaBot } from '../engine/built-in'
import { winnerAfter } from '../engine/faults'
import { namesOf } from '../engine/names'
import { tallyOf } from '../engine/protocol'
import { matchOutcomeOf } from '../engine/verdict'
import type { VmFactory } from '../sandbox/vm'
import { finishesWithin, WATCHDOG_MS } from '../sandbox/watchdog'
import { Referee, type MatchBot } from './referee'
import { ScriptBot } from './script-bot'

/** A match is played in slices, each under one watchdog, since starting one takes as long as many requests. */
const SLICE_MS = 50
/** Between built-in bots, reading the clock takes longer than a step. */
const STEPS_PER_CLOCK_READ = 100

export interface MatchSetup extends MatchPlan {
  logCapacity?: number
  watchdogMs?: number
  /** In shared memory, since a thread that is playing reads no messages. Setting it to 1 ends the match early. */
  stopFlag?: Int32Array
}

function createBot(createVm: VmFactory, setup: MatchSetup, seat: Seat): MatchBot<GameId> {
  const { game, seed, logCapacity } = setup
  const contestant = setup.contestants[seat]
  if ('source' in contestant)
    return new ScriptBot(createVm, { game, script: contestant, seat, seed, logCapacity })
  return arenaBot(game, contestant.builtIn).create({
    seat,
    random: new Random(seed, 'bot', seat),
    readResource,
  })
}

function playSlice(referee: Referee<GameId>, scripts: readonly ScriptBot<GameId>[]): void {
  const steps = scripts.length > 0 ? 1 : STEPS_PER_CLOCK_READ
  const end = performance.now() + SLICE_MS
  do {
    for (let step = 0; step < steps && !referee.over; step++) referee.step()
  } while (!referee.over && !scripts.some((script) => script.needsPreparing) && performance.now() < end)
}

function botReport(name: string, contestant: Contestant, bot: MatchBot<GameId>): BotReport {
  const builtIn = 'builtIn' in contestant ? contestant.builtIn : null
  if (bot instanceof ScriptBot) return { name, builtIn, ...bot.recorder.record() }
  return { name, builtIn, faults: [], log: { lines: [], truncated: false }, thinking: null }
}

/**
 * Plays a match on this thread. Returns undefined if the watchdog fired outside a bot's request, as when the
 * process was suspended. The thread's state may then be corrupt, so play the match again on a new thread.
 */
export async function playMatch(
  createVm: VmFactory,
  setup: MatchSetup,
  onScore: (score: Tally) => void = () => {},
): Promise<MatchReport | undefined> {
  const { game, contestants, games, seed, stopFlag, watchdogMs = WATCHDOG_MS } = setup
  const bots = bySeat((seat) => createBot(createVm, setup, seat))
  const scripts = bots.filter((bot) => bot instanceof ScriptBot)
  const referee = new Referee<GameId>(GAMES[game].rules, bots, games, new Random(seed, 'deck'))
  const slice = (): void => playSlice(referee, scripts)

  while (!referee.over && !(stopFlag && Atomics.load(stopFlag, 0))) {
    for (const script of scripts) if (script.needsPreparing) await script.prepare()
    if (scripts.length === 0) slice()
    else if (!finishesWithin(watchdogMs, slice) && !scripts.some((script) => script.isInDoubt)) return
    onScore(tallyOf(referee.series, 0))
  }

  const forfeited = referee.forfeited()
  const names = namesOf(contestants)
  return {
    game,
    seed,
    ...matchOutcomeOf(tallyOf(referee.series, 0), forfeited),
    winner: winnerAfter(forfeited, leader(referee.series)),
    forfeited,
    bots: bySeat((seat) => botReport(names[seat], contestants[seat], bots[seat])),
    kept: referee.kept,
    ...(!referee.over && { stoppedEarly: true }),
  }
}
