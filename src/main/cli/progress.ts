import { clearLine, cursorTo } from 'node:readline'

const BAR_CELLS = 25
/** Before this, the threads' start-up would distort the estimate. */
const ESTIMATE_AFTER_MS = 1000
/** The shell's code for a command that Ctrl+C ended. */
const INTERRUPTED = 130

interface Progress {
  /** Aborted by Ctrl+C. The work then returns what it has so far. */
  signal: AbortSignal
  /** Without `secondsLeft`, the work is taken to go on at the same pace. */
  show(fraction: number, secondsLeft?: number | null): void
}

export function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`
  const minutes = Math.round(seconds / 60)
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export function progressLine(
  label: string,
  fraction: number,
  elapsedMs: number,
  secondsLeft?: number | null,
): string {
  const bar = '█'.repeat(fraction * BAR_CELLS).padEnd(BAR_CELLS, '░')
  const line = `${label} ${bar} ${Math.floor(fraction * 100)}%`
  if (secondsLeft) return `${line}, ${duration(secondsLeft)} left`
  if (fraction === 0 || elapsedMs < ESTIMATE_AFTER_MS) return line
  return `${line}, ${duration(((elapsedMs / 1000) * (1 - fraction)) / fraction)} left`
}

/** Runs long work that Ctrl+C can stop, under a progress bar that shows only on a terminal and leaves nothing behind. */
export async function withProgress<T>(label: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process
  const controller = new AbortController()
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED
    controller.abort()
  }
  process.on('SIGINT', interrupt)

  let shown = ''
  const draw = (line: string): void => {
    if (!stderr.isTTY || line === shown) return
    shown = line
    cursorTo(stderr, 0)
    // A line that wraps could not be drawn over.
    stderr.write(stderr.columns ? line.slice(0, stderr.columns - 1) : line)
    clearLine(stderr, 1)
  }
  const startedAt = performance.now()
  const show: Progress['show'] = (fraction, secondsLeft) =>
    draw(progressLine(label, fraction, performance.now() - startedAt, secondsLeft))
  try {
    return await work({ signal: controller.signal, show })
  } finally {
    draw('')
    // After Ctrl+C it stays: npm forwards that a second time, which must not kill the process as it prints.
    if (!controller.signal.aborted) process.off('SIGINT', interrupt)
  }
}
