import type { Machine } from '../../shared/slots/machine'
import type { Balanced } from '../../shared/slots/odds'
import { toCsv } from '../platform/csv'
import { balance } from './engine/balance'
import { exactOdds } from './engine/odds'
import { oddsSheet } from './odds-sheet'

/** The Lab's calculations, which would hold the main process up for a frame or more. */
export const oddsTasks = {
  odds: exactOdds,
  balance: ({ machine, rtp }: { machine: Machine; rtp: number }): Balanced => balance(machine, rtp),
  sheet: (machine: Machine): string => toCsv(oddsSheet(exactOdds(machine))),
}
