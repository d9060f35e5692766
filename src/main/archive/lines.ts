// An archive file has one entry a line: a JSON array that starts with a checksum of the rest of the line.
// It has no field names, which would double its size.
import { crc32 } from 'node:zlib'
import type { Entry, GameEntry } from '../../shared/archive/schema'
import type { Transcript } from '../../shared/table/results'
import type { Concession } from '../../shared/table/schemas'
import type { Seat } from '../../shared/table/seats'
import type { Outcome } from '../../shared/table/tally'
import { isGame } from './history'

/** `delay` is how much later its order is than the time at which it finished. */
type Place = [id: string, order: number, delay: number, opponent: number]

/** 0 stands for a field that is absent. */
type GameFields = [
  seat: Seat,
  transcript: [deal: Transcript['deal'], first: Seat, moves: Transcript['moves']],
  result: [winner: Seat | null, ...points: [number, number]],
  conceded: [seat: Seat, reason: Concession['reason']] | 0,
  coached: 0 | 1,
  rated: 0 | 1,
  review: [accuracy: number | null, luck: number] | 0,
  causes: number[] | 0,
  mistake: [kind: string, cost: number, index: number] | 0,
]

type Line = [checksum: string, ...Place, ...(GameFields | [match: Outcome])]

function fieldsOf({
  seat,
  transcript,
  result,
  conceded,
  coached,
  rated,
  review,
  causes,
  mistake,
}: GameEntry): GameFields {
  return [
    seat,
    [transcript.deal, transcript.first, transcript.moves],
    [result.winner, ...result.points],
    conceded ? [conceded.seat, conceded.reason] : 0,
    coached ? 1 : 0,
    rated ? 1 : 0,
    review ? [review.accuracy, review.luck] : 0,
    causes ?? 0,
    mistake ? [mistake.kind, mistake.cost, mistake.index] : 0,
  ]
}

function startOfLine(rest: string): string {
  return `["${crc32(rest).toString(16).padStart(8, '0')}",`
}

const START_LENGTH = startOfLine('').length

export function toLine(entry: Entry): string {
  const { id, order, finishedAt, opponent } = entry
  const place: Place = [id, order, order - finishedAt, opponent]
  const rest = JSON.stringify([...place, ...(isGame(entry) ? fieldsOf(entry) : [entry.match])]).slice(1)
  return startOfLine(rest) + rest
}

export function isWhole(line: string): boolean {
  return line.startsWith(startOfLine(line.slice(START_LENGTH)))
}

/** For a line that is known to be whole. */
export function parseLine(line: string): Entry {
  const [, id, order, delay, opponent, ...fields] = JSON.parse(line) as Line
  const finishedAt = order - delay
  if (fields.length === 1) return { id, order, finishedAt, opponent, match: fields[0] }
  const [seat, [deal, first, moves], [winner, ...points], conceded, coached, rated, review, causes, mistake] =
    fields
  const [transcript, result] = [
    { deal, first, moves },
    { winner, points },
  ]
  const entry: GameEntry = {
    id,
    order,
    finishedAt,
    opponent,
    seat,
    transcript,
    result,
    causes: causes || null,
  }
  if (conceded) entry.conceded = { seat: conceded[0], reason: conceded[1] }
  if (coached) entry.coached = true
  if (rated) entry.rated = true
  if (review) entry.review = { accuracy: review[0], luck: review[1] }
  if (mistake) entry.mistake = { kind: mistake[0], cost: mistake[1], index: mistake[2] }
  return entry
}
