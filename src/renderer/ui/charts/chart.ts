import { scaleLinear, scaleLog } from 'd3-scale'
import { number } from '../../locales/format'

export interface Axis {
  title?: string
  /** For the marks along the axis. */
  format?(value: number): string
  /** For the read-out, where that should say more than `format` does. */
  detail?(value: number): string
  /** Fitted to the data unless given. What falls outside it is cut off. */
  domain?: readonly [number, number]
  log?: boolean
  /** Marks only whole numbers. */
  whole?: boolean
  /** Where the marks go, given about how many there is room for, if not at round numbers. */
  marks?(count: number): number[]
  hidden?: boolean
}

export interface Point {
  x: number
  y: number
}

export interface ChartLine {
  name: string
  /** In order of x. */
  points: readonly Point[]
  /** Any CSS colour. Each line has one of its own unless told, and always a dash of its own. */
  colour?: string
  /** Tints the space between the line and the reference, or the x axis if there is none. */
  filled?: boolean
}

export interface Band {
  name: string
  points: readonly { x: number; low: number; high: number }[]
}

export interface Marker extends Point {
  /** Shown in the read-out at this x. */
  label?: string
  colour?: string
}

export interface Bar {
  label: string
  value: number
  colour?: string
  /** Heads the read-out, where that should say more than `label` does. */
  title?: string
  /** Shown in the read-out. */
  note?: string
}

/** `at` is a percentage of the plot, from its left or from its bottom. */
export interface Tick {
  at: number
  text: string
}

export interface Readout {
  at: number
  title: string
  rows: { name: string; text?: string }[]
}

export interface AxisScale {
  domain: [number, number]
  place(value: number): number
  ticks(count: number): Tick[]
  describe(value: number): string
}

/** Fits an axis to its values. A `rounded` one ends on round numbers, not on the data. */
export function axisScale(axis: Axis, values: readonly number[], rounded: boolean): AxisScale {
  const { log, whole, format = (value) => number(value), detail = format } = axis
  const scale = (log ? scaleLog() : scaleLinear()).domain(axis.domain ?? span(values, log)).range([0, 100])
  if (rounded && !axis.domain) scale.nice(5)
  const [low = 0, high = 1] = scale.domain()

  function marks(count: number): number[] {
    if (!log) return scale.ticks(count).filter((value) => !whole || Number.isInteger(value))
    const decades = scale.ticks().filter((value) => Number.isInteger(Math.log10(value)))
    if (decades.length < 2) return [low, high]
    return decades.filter((_, index) => index % Math.ceil(decades.length / Math.floor(count + 1)) === 0)
  }

  return {
    domain: [low, high],
    // Zero cannot be drawn on a log scale, so it goes at the start of the axis.
    place: (value) => (log && value <= 0 ? 0 : scale(value)),
    ticks: (count) =>
      (axis.marks ?? marks)(count).map((value) => ({ at: scale(value), text: format(value) })),
    describe: detail,
  }
}

/** From the least value to the greatest, with some room made if they are one and the same. */
function span(values: readonly number[], log = false): [number, number] {
  const usable = values.filter((value) => Number.isFinite(value) && (!log || value > 0))
  if (usable.length === 0) return log ? [1, 10] : [0, 1]
  const low = usable.reduce((a, b) => Math.min(a, b))
  const high = usable.reduce((a, b) => Math.max(a, b))
  if (low < high) return [low, high]
  if (log) return [low, low * 10]
  if (low === 0) return [0, 1]
  return [low - Math.abs(low) / 2, low + Math.abs(low) / 2]
}
