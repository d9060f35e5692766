// Everything that can happen at a table, as pure functions from one saved table to the next.
import type { GameId, Move } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import { winsNeeded, type HeadStart, type Result, type Series } from '../../shared/table/results'
import type { Occupant, Table } from '../../shared/table/schemas'
import { other, type Pair, type Seat } from '../../shared/table/seats'
import { forfeits } from '../arena/engine/faults'
import { gameOf } from '../games'
import { newId } from '../platform/ids'
import type { Random } from '../platform/random'
import { replay } from './engine/rules'
import { gamesPlayed, leader, newSeries, nextFirst, withGame } from './engine/series'
import { rulesOf } from './engine/transcripts'
import { withFittingTerms } from './terms'

/** A game, at a table or in a record. */
type Played = Pick<Table, 'game' | 'transcript' | 'conceded'>
type Terms = Pick<Table, 'game' | 'seats' | 'length'> & { headStart?: HeadStart | null }

/** Whether its games make up a match, which is won and resigned whole. */
export function inMatch({ game, length }: Pick<Table, 'game' | 'length'>): boolean {
  return gameOf(game).matches !== null || length !== null
}

export function headStartOf({ game, transcript }: Pick<Played, 'game' | 'transcript'>): HeadStart | null {
  return rulesOf(game).headStartOf?.(transcript.deal) ?? null
}

function dealt(
  { game, seats, length, headStart, match, series }: Terms & Pick<Table, 'match' | 'series'>,
  random: Random,
): Table {
  const transcript = { deal: rulesOf(game).deal(random, headStart), first: nextFirst(series), moves: [] }
  const undecided = { conceded: null, verdict: null }
  return {
    id: newId(),
    game,
    seats,
    length,
    match,
    series,
    transcript,
    coached: [false, false],
    ...undecided,
  }
}

export function newMatch(terms: Terms, opener: Seat, random: Random): Table {
  return dealt(
    { ...terms, match: { id: newId(), faults: 0, personMoved: false }, series: newSeries(opener) },
    random,
  )
}

export function stateOf({ game, transcript }: Played): unknown {
  return replay(rulesOf(game), transcript)
}

export function turnOf(table: Played): Seat | null {
  return table.conceded ? null : rulesOf(table.game).turn(stateOf(table))
}

/** Null while the game goes on. */
export function resultOf(table: Played): Result | null {
  const rules = rulesOf(table.game)
  const state = stateOf(table)
  if (!table.conceded && rules.turn(state) !== null) return null
  const winner = table.conceded ? other(table.conceded.seat) : rules.winner(state)
  return { winner, points: rules.points(state) }
}

export function isOver(table: Table): boolean {
  return inMatch(table) ? table.verdict !== null : turnOf(table) === null
}

/** Whether a person has made a move in this game, or in an earlier round of its match. */
export function hasPersonMoved({
  game,
  length,
  seats,
  match,
  transcript,
  inheritedMoves = 0,
}: Table): boolean {
  if (inMatch({ game, length }) && match.personMoved) return true
  const rules = rulesOf(game)
  let state = rules.start(transcript.deal, transcript.first)
  return transcript.moves.some((move, index) => {
    const seat = rules.turn(state)
    state = rules.apply(state, move)
    return index >= inheritedMoves && seat !== null && seats[seat].kind === 'person'
  })
}

/** A game that is played in matches has a number of rounds, and any other is played to the best of its length. */
function isComplete({ game, length }: Table, series: Series): boolean {
  if (length === null) return false
  return gameOf(game).matches
    ? gamesPlayed(series) === length
    : Math.max(...series.wins) === winsNeeded(length)
}

/** Adds the game to the score if it has just ended, and closes the match if that was its last. */
function scored(table: Table): Table {
  const result = resultOf(table)
  if (!result) return table
  const series = withGame(table.series, result.winner)
  return {
    ...table,
    series,
    verdict: isComplete(table, series) ? { winner: leader(series) } : null,
  }
}

export function withMove(table: Table, seat: Seat, move: Move<GameId>): Table {
  if (turnOf(table) !== seat) throw new Refusal('out-of-turn')
  if (!rulesOf(table.game).legalMoves(stateOf(table)).includes(move)) throw new Refusal('illegal')
  return scored({ ...table, transcript: { ...table.transcript, moves: [...table.transcript.moves, move] } })
}

/** Null unless the game goes on, though no move can change its result. */
export function settledResultOf(table: Played): { winner: Seat | null } | null {
  return turnOf(table) === null ? null : (rulesOf(table.game).settledResult?.(stateOf(table)) ?? null)
}

export function playedOut(table: Table, random: Random): Table {
  if (!settledResultOf(table)) throw new Refusal('illegal')
  for (let seat = turnOf(table); seat !== null; seat = turnOf(table)) {
    table = withMove(table, seat, random.pick(rulesOf(table.game).legalMoves(stateOf(table))))
  }
  return table
}

/** A fault loses the game, which must not be in the score yet, and one fault too many loses the match. */
export function faulted(table: Table, seat: Seat): Table {
  const match = { ...table.match, faults: table.match.faults + 1 }
  const lost = scored({ ...table, match, conceded: { seat, reason: 'fault' } })
  return inMatch(table) && forfeits(match.faults) ? { ...lost, verdict: { winner: other(seat) } } : lost
}

/** Gives up the game under way, if there is one, and the match with it. */
export function resigned(table: Table, seat: Seat): Table {
  if (table.verdict || (!inMatch(table) && turnOf(table) === null)) throw new Refusal('illegal')
  const lost = turnOf(table) === null ? table : scored({ ...table, conceded: { seat, reason: 'resigned' } })
  return { ...lost, verdict: inMatch(table) ? { winner: other(seat) } : null }
}

/** Whether the table holds an open-ended match that can end now, at its score. */
export function canEnd(table: Table): boolean {
  return inMatch(table) && table.length === null && !table.verdict && turnOf(table) === null
}

export function ended(table: Table): Table {
  if (!canEnd(table)) throw new Refusal('illegal')
  return { ...table, verdict: { winner: leader(table.series) } }
}

export function nextGame(table: Table, random: Random, newSeats?: Pair<Occupant>): Table {
  if (turnOf(table) !== null) throw new Refusal('unfinished')
  const match = { ...table.match, personMoved: hasPersonMoved(table) }
  const headStart = newSeats ? null : headStartOf(table)
  if (!table.verdict && !newSeats) return dealt({ ...table, headStart, match }, random)
  if (!table.verdict && inMatch(table)) throw new Refusal('unfinished')
  const { seats, length } = withFittingTerms(table.game, {
    seats: newSeats ?? table.seats,
    length: table.length,
    first: 0,
  })
  return newMatch({ game: table.game, seats, length, headStart }, nextFirst(table.series), random)
}
