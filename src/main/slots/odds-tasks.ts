import type { Machine } from '../../shared/slots/machine'
import type { BalanceResult } from '../../shared/slots/odds'
import { toCsv } from '../platform/csv'
import { balance } from './engine/balance'
import { exactOdds } from './engine/odds'
import { oddsSheet } from './odds-sheet'

/** Calculations that run on a thread, since they would block the main process for a frame or more. */
export const oddsTasks = {
  odds: exactOdds,
  balance: ({ machine, rtp }: { machine: Machine; rtp: number }): BalanceResult => balance(machine, rtp),
  sheet: (machine: Machine): string => toCsv(oddsSheet(exactOdds(machine))),
  parSheet: async (machine: Machine): Promise<Uint8Array> => (await import('./par')).parSheet(machine),
}
