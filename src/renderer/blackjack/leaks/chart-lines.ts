import type { ChartCell, ChartRow } from '../../../shared/blackjack/leaks'
import type { BlackjackMove } from '../../../shared/blackjack/types'
import { runsOf } from '../../../shared/platform/collections'
import { t } from '../../locales'
import { percent } from '../../locales/format'
import { costText } from './leaks-text'

/** A move that is made less often than this is left out of a cell. */
const RARE = 0.05
/** Hard's whole chart costs less than this. */
const MIN_MARKED_COST = 0.00001

/** A cell as it is shown. */
export interface Mark {
  kind: BlackjackMove | 'mixed' | 'unmet'
  text: string
  meaning: string
  costly?: boolean
}

/** One total, or several in a row that both players treat alike. */
export interface ChartLine {
  soft: boolean
  points: string
  bot: Mark[]
  hard: Mark[]
}

export function markOf(hitShare: number | null): Mark {
  const { letters, moves, mixed, neverMet } = t.blackjackLeaks
  if (hitShare === null) return { kind: 'unmet', text: '·', meaning: neverMet }
  if (hitShare >= RARE && hitShare <= 1 - RARE) {
    const text = percent(hitShare)
    return { kind: 'mixed', text: text.replace(/\s/, ''), meaning: mixed(text) }
  }
  const kind = hitShare < RARE ? 'stand' : 'hit'
  return { kind, text: letters[kind], meaning: moves[kind] }
}

function botMark({ hitShare, cost, decisions }: ChartCell): Mark {
  const mark = markOf(hitShare)
  if (cost < MIN_MARKED_COST) return mark
  return {
    ...mark,
    costly: true,
    meaning: t.blackjackLeaks.costly(mark.meaning, costText(cost, 3), decisions),
  }
}

function looksAlike(a: ChartLine, b: ChartLine): boolean {
  const same = (side: 'bot' | 'hard'): boolean =>
    a[side].every(({ meaning }, column) => meaning === b[side][column].meaning)
  return a.soft === b.soft && same('bot') && same('hard')
}

export function chartLines(chart: readonly ChartRow[]): ChartLine[] {
  const lines = chart.map(({ points, soft, cells }) => ({
    soft,
    points: String(points),
    bot: cells.map(botMark),
    hard: cells.map(({ hardHitShare }) => markOf(hardHitShare)),
  }))
  return runsOf(lines, looksAlike).map(([first, ...rest]) =>
    rest.length > 0 ? { ...first, points: `${first.points}–${rest[rest.length - 1].points}` } : first,
  )
}
