import type { Machine } from '../../../shared/slots/machine'
import type { Balanced } from '../../../shared/slots/odds'
import { balance } from '../../games/slots/balance'
import { exactOdds } from '../../games/slots/odds'
import { toCsv } from '../csv'
import { oddsSheet } from './odds-sheet'

/** The Lab's calculations, which would hold the main process up for a frame or more. */
export const oddsTasks = {
  odds: exactOdds,
  balance: ({ machine, rtp }: { machine: Machine; rtp: number }): Balanced => balance(machine, rtp),
  sheet: (machine: Machine): string => toCsv(oddsSheet(exactOdds(machine))),
}
