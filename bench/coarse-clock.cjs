// Preloaded into the built program's threads, to give them the CPU clock of Windows.
const { readFileSync } = process.getBuiltinModule('node:fs')

const TICK_MICROSECONDS = 15_625

process.threadCpuUsage = () => {
  const microseconds = parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1')) / 1000
  return { user: Math.floor(microseconds / TICK_MICROSECONDS) * TICK_MICROSECONDS, system: 0 }
}
