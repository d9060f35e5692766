// Preloaded into the built program's threads. It stops the CPU clock that bots are timed by, so that a stall of
// the computer cannot give a bot a time fault. A worker's clock runs while its `workerData.clockRuns[0]` is set.
const { workerData } = process.getBuiltinModule('node:worker_threads')

process.threadCpuUsage = () => (workerData?.clockRuns?.[0] ? process.cpuUsage() : { user: 0, system: 0 })
