import type { BotReport, Contestant, MatchOrder, MatchReport } from '../../../shared/arena/types'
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
import { scoreOf } from '../engine/protocol'
import { outcomeOf } from '../engine/verdict'
import type { Engine } from '../sandbox/engine'
import { finishesWithin, PATIENCE_MS } from '../sandbox/watchdog'
import { Referee, type Player } from './referee'
import { ScriptBot } from './script-bot'

/** A match is played in slices, each under one watchdog, since starting a watchdog costs many requests. */
const SLICE_MS = 50
/** Built-in bots answer faster than the clock can be read. */
const STEPS_BETWEEN_LOOKS = 100

export interface MatchSetup extends MatchOrder {
  logRoom?: number
  patienceMs?: number
  /** In shared memory, since a thread that is playing reads no messages. Setting it to 1 ends the match early. */
  stopFlag?: Int32Array
}

function seatPlayer(engine: Engine, setup: MatchSetup, seat: Seat): Player<GameId> {
  const { game, seed, logRoom } = setup
  const contestant = setup.contestants[seat]
  if ('source' in contestant) return new ScriptBot(engine, { game, script: contestant, seat, seed, logRoom })
  return arenaBot(game, contestant.builtIn).create({
    seat,
    random: new Random(seed, 'bot', seat),
    readResource,
  })
}

function playSlice(referee: Referee<GameId>, scripts: readonly ScriptBot<GameId>[]): void {
  const steps = scripts.length > 0 ? 1 : STEPS_BETWEEN_LOOKS
  const end = performance.now() + SLICE_MS
  do {
    for (let step = 0; step < steps && !referee.over; step++) referee.step()
  } while (!referee.over && !scripts.some((script) => script.needsStart) && performance.now() < end)
}

function botReport(name: string, contestant: Contestant, player: Player<GameId>): BotReport {
  const builtIn = 'builtIn' in contestant ? contestant.builtIn : null
  if (player instanceof ScriptBot) return { name, builtIn, ...player.journal.record() }
  return { name, builtIn, faults: [], log: { lines: [], truncated: false }, thinking: null }
}

/**
 * Plays a match on this thread. Returns undefined if the watchdog struck with no bot to blame, as it does when
 * the process is frozen for a while. Nothing on the thread can be trusted then: play it again on a new one.
 */
export async function playMatch(
  engine: Engine,
  setup: MatchSetup,
  onScore: (score: Tally) => void = () => {},
): Promise<MatchReport | undefined> {
  const { game, contestants, games, seed, stopFlag, patienceMs = PATIENCE_MS } = setup
  const players = bySeat((seat) => seatPlayer(engine, setup, seat))
  const scripts = players.filter((player) => player instanceof ScriptBot)
  const referee = new Referee<GameId>(GAMES[game].rules, players, games, new Random(seed, 'deck'))
  const slice = (): void => playSlice(referee, scripts)

  while (!referee.over && !(stopFlag && Atomics.load(stopFlag, 0))) {
    for (const script of scripts) if (script.needsStart) await script.start()
    if (scripts.length === 0) slice()
    else if (!finishesWithin(patienceMs, slice) && !scripts.some((script) => script.ownsUpToHang())) return
    onScore(scoreOf(referee.series, 0))
  }

  const forfeited = referee.forfeited()
  const names = namesOf(contestants)
  return {
    game,
    seed,
    ...outcomeOf(scoreOf(referee.series, 0), forfeited),
    winner: winnerAfter(forfeited, leader(referee.series)),
    forfeited,
    bots: bySeat((seat) => botReport(names[seat], contestants[seat], players[seat])),
    kept: referee.kept,
    ...(!referee.over && { stoppedEarly: true }),
  }
}
