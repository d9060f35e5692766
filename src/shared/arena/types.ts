import type { GameId, ScriptState } from '../games'
import type { Result, Transcript } from '../table/results'
import type { Pair } from '../table/seats'
import type { Tally } from '../table/tally'

export const ARENA_LIMITS = {
  /** A bot's CPU time for one request. */
  requestMs: 10,
  /** A bot's CPU time for running its top level. */
  loadMs: 1000,
  /** A program's time for answering `start`. */
  programStartMs: 10_000,
  /** The longest that a program may pause, as to collect garbage, before it is taken to have hung. */
  programPauseMs: 1000,
  /** Of a program's answer, in characters. */
  answerLength: 65_536,
  /** Where a log line, an error or a quoted answer is cut, in characters. */
  textLength: 2000,
  memoryMb: 32,
  sourceBytes: 2 ** 20,
  /** The faults allowed in one match. One more forfeits it. */
  faults: 10,
  games: 1_000_000_000,
  contestants: 64,
} as const

export interface Script {
  source: string
  typescript: boolean
}

export function isTypeScript(fileName: string): boolean {
  return /\.m?ts$/i.test(fileName)
}

/** A Python or Java file, or an executable. It runs outside the sandbox. */
export interface Program {
  /** Absolute. */
  path: string
  /** The source files beside it that it uses, by their paths from its folder. */
  helpers?: string[]
  /** The SHA-256 of the file and its helpers. It is not run if they have changed. */
  hash: string
}

/** A built-in bot by its id, or a user's script or program. */
export type Contestant = { builtIn: string } | ({ name: string } & (Script | Program))

/** What a script's `onResult` is given. */
export interface ScriptResult {
  outcome: 'win' | 'draw' | 'loss'
  points: number
  opponentPoints: number
  score: Tally
}

export type ScriptRequest =
  { call: 'move'; argument: ScriptState<GameId> } | { call: 'onResult'; argument: ScriptResult }

/** Something that went wrong in a script or a program. */
export interface Problem<Cause extends string> {
  cause: Cause
  /** In the user's source, from 1. Null where no one line is to blame, or QuickJS cannot tell. */
  line: number | null
  /** The error, the illegal answer or the imported name, as the script's own text. Empty for other causes. */
  detail: string
}

/** The ways in which running code is stopped. The rules call the last three a crash. */
export type RunCause = 'time' | 'threw' | 'stack' | 'memory'

/** What can end a program, at its start or later. Each comment says what `detail` holds. */
export type ProgramCause =
  | 'no-interpreter' // Its name.
  | 'cannot-run' // The system's error code.
  | 'changed'
  | 'exited' // The exit code, and then the error from its log.
  | 'killed' // The signal, and then the error from its log.
  | 'no-answer' // The seconds that it was given.
  | 'extra-output' // The first lines, quoted.
  | 'long-line'
  | 'log-flood'

export type ProgramProblem = Problem<ProgramCause>

/** Why a script or a program does not load. */
export type LoadError = Problem<
  RunCause | ProgramCause | 'too-large' | 'syntax' | 'import' | 'no-move' | 'never-finishes'
>

/** `not-a-move` is a program's illegal answer that is no move at all, and so may be a print for debugging. */
export interface Fault extends Problem<RunCause | ProgramCause | 'illegal' | 'not-a-move'> {
  /** Which game of the match, from 1. */
  game: number
  request: ScriptRequest
}

export interface BotLog {
  /** Game 0 is the top level's first run. */
  lines: { game: number; text: string }[]
  /** Whether the log filled up, and later lines were dropped. */
  truncated: boolean
}

/** The upper ends of the histogram's bars. One more bar holds the requests over the limit. */
export const THINKING_BARS_MS = [0.01, 0.03, 0.1, 0.3, 1, 3, ARENA_LIMITS.requestMs] as const

export interface ThinkingTimes {
  requests: number
  meanMs: number
  maxMs: number
  histogram: number[]
}

export interface BotSummary {
  /** A built-in bot's id or a user's name for it, numbered if two contestants share it. */
  name: string
  builtIn: string | null
  faults: Fault[]
  /** Null for a built-in bot, which is not timed. */
  thinking: ThinkingTimes | null
}

export interface BotReport extends BotSummary {
  log: BotLog
}

/** A game of a match, for replay. After a fault in `move`, the transcript stops short of the game's end. */
export interface PlayedGame {
  /** From 1. */
  number: number
  transcript: Transcript
  /** As it was scored, faults included. */
  result: Result
  faulted: Pair<boolean>
}

/** Wins minus losses per game, from −1 to 1, with its 95% interval. */
export interface Edge {
  value: number
  low: number
  high: number
}

export const VERDICTS = [
  'stronger',
  'weaker',
  'too-close',
  'won-by-forfeit',
  'lost-by-forfeit',
  'both-forfeited',
] as const
export type StrengthVerdict = (typeof VERDICTS)[number]

/** A match as one side sees it. */
export interface MatchOutcome extends Tally {
  games: number
  edge: Edge
  verdict: StrengthVerdict
  /** Too close to call, and the whole interval is within the game's margin of zero. */
  level: boolean
}

export function isForfeit({ verdict }: MatchOutcome): boolean {
  return verdict === 'won-by-forfeit' || verdict === 'lost-by-forfeit' || verdict === 'both-forfeited'
}

export interface MatchPlan {
  game: GameId
  contestants: Pair<Contestant>
  /** Null plays until the verdict is clear or the two are level. */
  games: number | null
  /** Which bots learn from results. Without a fixed length, they get the game's default length to catch up. */
  learners?: Pair<boolean>
  /** Each deal is played twice with the seats exchanged, by two copies of each bot. */
  fairDeals: boolean
  seed: number
}

/** The outcome is counted for the bot in seat 0. */
export interface MatchSummary extends MatchOutcome, Pick<MatchPlan, 'game' | 'fairDeals' | 'seed'> {
  /** By forfeit, or else by any lead in wins. */
  winner: 0 | 1 | null
  /** Which seats passed the fault limit. */
  forfeited: Pair<boolean>
  bots: Pair<BotSummary>
  /** It was cut short, and is scored as it stood. */
  stoppedEarly?: true
}

/** A match with its large parts. */
export interface MatchReport extends MatchSummary {
  bots: Pair<BotReport>
  /** Every game with a fault and a sample of the rest, in order. */
  kept: PlayedGame[]
  /** The moves of its games: see `MoveRecorder`. */
  moves: string
}

/** The index of the contestant in each seat. */
export interface Seating {
  contestants: Pair<number>
}

export type TournamentMatch = MatchSummary & Seating

export interface StandingsRow extends Tally {
  /** From 1. Bots with the same points share a place. */
  place: number
  /** Its index among the contestants, and in the cross table. */
  contestant: number
  name: string
  /** One for a clear win or a win by forfeit, and a half for a match that was too close to call. */
  points: number
  /** How many of its matches have begun. */
  matches: number
  /** The mean of its edges over its opponents. */
  edge: Edge
  faults: number
  forfeits: number
}

/** `crossTable[a][b]` is how contestant `a` did against `b`, with that match's index. Null if they have not met. */
export type CrossTable = ((MatchOutcome & { match: number }) | null)[][]

export interface ArenaProgress {
  fraction: number
  /** Null until there is an estimate. */
  secondsLeft: number | null
  /** The contestants, without the entries that did not load. */
  bots: Pick<BotSummary, 'name' | 'builtIn'>[]
  /** The running score of each contestant, over all its matches. */
  scores: Tally[]
}
