import type { Fault, MatchReport, PlayedGame } from '../../../shared/arena/types'
import { other, type Seat } from '../../../shared/table/seats'
import { grouped } from '../../cli/numbers'
import { print, UserError } from '../../cli/terminal'
import { gameOf } from '../../games'
import { escapeControls } from '../../platform/escape-controls'
import { playedGame } from '../engine/move-record'
import { describeFault } from '../problem-text'
import { counted } from './report-text'

/** A game as its bots met it: what each was told, and what it answered. */
interface Replay {
  number: number
  /** Each bot's, in this game. */
  faults: Fault[][]
  names: string[]
  moves: { seat: Seat; state: object; answer: string | number }[]
  points: readonly number[]
  winner: Seat | null
}

function replayOf(match: MatchReport, { number, transcript, result }: PlayedGame): Replay {
  const { rules, arena } = gameOf(match.game)
  let position = rules.start(transcript.deal, transcript.first)
  const moves = transcript.moves.map((answer) => {
    const seat = rules.turn(position) ?? transcript.first
    const state = arena.state(rules.view(position, seat), seat)
    position = rules.apply(position, answer)
    return { seat, state, answer }
  })
  const faults = match.bots.map((bot) => bot.faults.filter(({ game }) => game === number))
  return { number, names: match.bots.map(({ name }) => name), moves, ...result, faults }
}

function describeReplay({ number, moves, points, winner, faults, ...replay }: Replay): string {
  const names = replay.names.map(escapeControls)
  return [
    `${names.join(' v ')}: game ${grouped(number)}`,
    ...moves.map(({ seat, state, answer }) => `${names[seat]}: ${answer} in move(${JSON.stringify(state)})`),
    ...names.flatMap((name, seat) =>
      faults[seat].map((fault) => `${name} had a fault in ${describeFault(fault).join('\n')}`),
    ),
    winner === null
      ? `A draw, with ${points.join(' and ')} points.`
      : `${names[winner]} wins, with ${counted(points[winner], 'point')} against ${points[other(winner)]}.`,
  ].join('\n')
}

export function printReplay(match: MatchReport, number: number, options: { json?: boolean }): void {
  if (number > match.games)
    throw new UserError(`there is no game ${grouped(number)}: the match has ${counted(match.games, 'game')}`)
  const played = playedGame(match, number)
  if (!played) throw new UserError(`game ${grouped(number)} came after the match's record of moves was full`)
  print(options, replayOf(match, played), describeReplay)
}
