import { PRIZES, SYMBOLS } from '../../shared/slots/faces'
import { toCredits } from '../../shared/slots/money'
import type { Odds, Share } from '../../shared/slots/odds'
import { TRIGGERS } from '../../shared/slots/spin'
import type { CsvRow } from '../platform/csv'

type Figure = [name: string, value: number]

function figures(odds: Odds): Figure[] {
  const { bet, symbolRtp, prizes, triggers, featureRespins, featureWin, ...totals } = odds
  const both = (name: string, { chance, rtp }: Share): Figure[] => [
    [`${name} chance`, chance],
    [`${name} rtp`, rtp],
  ]
  return [
    ['bet', toCredits(bet)],
    ...Object.entries(totals),
    ...SYMBOLS.map((symbol): Figure => [`${symbol} rtp`, symbolRtp[symbol]]),
    ...PRIZES.flatMap((prize) => both(prize, prizes[prize])),
    ...TRIGGERS.flatMap((trigger) => both(trigger, triggers[trigger])),
    ...Object.entries({ featureRespins, featureWin }),
  ]
}

/** A header, then a row for each bet. */
export function oddsSheet(odds: readonly Odds[]): CsvRow[] {
  const rows = odds.map(figures)
  return [rows[0].map(([name]) => name), ...rows.map((row) => row.map(([, value]) => value))]
}
