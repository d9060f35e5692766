// Preloaded into the built program's threads, to leave them no CPU clock of their own, as on macOS before Node 22.19.
const fs = process.getBuiltinModule('node:fs')
const { existsSync } = fs

delete process.threadCpuUsage
fs.existsSync = (path) => !String(path).endsWith('schedstat') && existsSync(path)
process.getBuiltinModule('node:module').syncBuiltinESMExports()
