import type { BotReport, MatchPlan, MatchReport, PlayedGame } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { bySeat, other, SEATS, type Pair, type Seat } from '../../../shared/table/seats'
import { gameOf } from '../../games'
import { Random } from '../../platform/random'
import { readResource } from '../../resources'
import { leader } from '../../table/engine/series'
import { arenaBot } from '../engine/built-in'
import { forfeits, winnerAfter } from '../engine/faults'
import { MatchScore } from '../engine/match-score'
import { deckOf, MoveRecorder } from '../engine/move-record'
import { namesOf } from '../engine/names'
import type { VmFactory } from '../sandbox/vm'
import { BotRecorder } from './bot-recorder'
import { Referee, type MatchBot } from './referee'
import { UserBot } from './user-bot'

/** The most games without a fault that are listed for replay. */
const SAMPLE_SIZE = 20

export interface MatchOptions {
  logCapacity?: number
  /** No bot is told how a game ended. That shows whether it learns. */
  withholdsResults?: boolean
}

/**
 * A match, one request at a time. With fair deals it has two referees, who deal the same cards to opposite seats and
 * take turns. Each has its own copy of both bots, so that no bot meets a deal twice.
 */
export class Match {
  over = false
  readonly score: MatchScore
  readonly userBots: UserBot<GameId>[] = []
  private readonly referees: Referee<GameId>[]
  private readonly recorders: Pair<BotRecorder>
  private readonly moves: MoveRecorder
  private readonly kept: PlayedGame[] = []
  /** Odd, so that the sample has both first movers in it. */
  private readonly sampleEvery: number

  constructor(
    private readonly createVm: VmFactory,
    private readonly plan: MatchPlan & MatchOptions,
  ) {
    const { rules, arena } = gameOf(plan.game)
    this.score = new MatchScore(plan, arena)
    this.recorders = bySeat(() => new BotRecorder(plan.logCapacity))
    this.moves = new MoveRecorder(arena.answers)
    this.sampleEvery = Math.ceil((plan.games ?? arena.minGames) / SAMPLE_SIZE) | 1
    this.referees = SEATS.slice(0, plan.fairDeals ? 2 : 1).map((opener) => {
      const bots = bySeat((seat) => this.createBot(seat, opener))
      return new Referee(rules, bots, deckOf(plan.seed), opener, plan.withholdsResults)
    })
  }

  step(): void {
    const { games } = this.score
    const played = this.referees[games % this.referees.length].step(games + 1)
    if (played) this.add(played)
  }

  report(): MatchReport {
    const { game, seed, fairDeals, contestants } = this.plan
    const { wins, losses } = this.score
    const forfeited = this.forfeited()
    const names = namesOf(contestants)
    const botReport = (seat: Seat): BotReport => {
      const [name, contestant, record] = [names[seat], contestants[seat], this.recorders[seat].record()]
      if ('builtIn' in contestant) return { name, builtIn: contestant.builtIn, ...record, thinking: null }
      return { name, builtIn: null, ...record }
    }
    return {
      game,
      seed,
      fairDeals,
      ...this.score.outcome(forfeited),
      winner: winnerAfter(forfeited, leader({ wins: [wins, losses] })),
      forfeited,
      bots: bySeat(botReport),
      kept: this.kept,
      moves: this.moves.encode(),
      ...(!this.over && { stoppedEarly: true }),
    }
  }

  /** Its random numbers go by whether it opens, and not by its seat, so two bots that play alike come out exactly even. */
  private createBot(seat: Seat, opener: Seat): MatchBot<GameId> {
    const { game, seed, contestants } = this.plan
    const contestant = contestants[seat]
    const stream = seat === opener ? 0 : 1
    if ('builtIn' in contestant) {
      const random = new Random(seed, 'bot', stream)
      return arenaBot(game, contestant.builtIn).create({ seat, random, readResource })
    }
    const bot = new UserBot(
      this.createVm,
      { game, script: contestant, seat, seed, stream },
      this.recorders[seat],
    )
    this.userBots.push(bot)
    return bot
  }

  private add(played: PlayedGame): void {
    const { number, transcript, result, faulted } = played
    this.score.add(result.winner)
    this.moves.addGame(transcript.moves)
    const isSample = (number - 1) % this.sampleEvery === 0 && number <= SAMPLE_SIZE * this.sampleEvery
    if (isSample || faulted[0] || faulted[1]) this.kept.push(played)
    this.over = this.score.isComplete || this.endsByForfeit()
  }

  private forfeited(): Pair<boolean> {
    return bySeat((seat) => this.hasForfeited(seat))
  }

  private hasForfeited(seat: Seat): boolean {
    return forfeits(this.recorders[seat].faults.length)
  }

  /** A half-played deal is finished if the other bot has faults too, so that of two copies neither forfeits alone. */
  private endsByForfeit(): boolean {
    const seat = this.hasForfeited(0) ? 0 : this.hasForfeited(1) ? 1 : null
    if (seat === null) return false
    return this.score.games % this.referees.length === 0 || this.recorders[other(seat)].faults.length === 0
  }
}
