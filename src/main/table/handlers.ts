import type { Handlers } from '../../shared/platform/call'
import type { tableCalls } from '../../shared/table/calls'
import { framesOf } from './engine/transcripts'
import { resultOf } from './lifecycle'
import type { Tables } from './tables'

export function tableHandlers({ tables }: { tables: Tables }): Handlers<typeof tableCalls> {
  return {
    'table:open': ({ table }) => tables.open(table),
    'table:choose': ({ game, setup, sit }) => tables.choose(game, setup, sit),
    'table:start': ({ game, setup }) => tables.start(game, setup),
    'table:practise': (request) => tables.practise(request),
    'table:move': ({ seat, move, ...at }) => tables.move(at, seat, move),
    'table:step': (at) => tables.step(at),
    'table:peek': ({ seat, ...at }) => tables.peek(at, seat),
    'table:resign': ({ seat, ...at }) => tables.resign(at, seat),
    'table:playOut': (at) => tables.playOut(at),
    'table:next': ({ seats, ...at }) => tables.next(at, seats),
    'table:playForReal': ({ seats, ...at }) => tables.playForReal(at, seats),
    'table:end': (at) => tables.end(at),
    'table:leave': (at) => tables.leave(at),
    'table:botLog': (at) => tables.botLog(at),
    'table:replay': (past) => ({ frames: framesOf(past.game, past.transcript), result: resultOf(past) }),
  }
}
