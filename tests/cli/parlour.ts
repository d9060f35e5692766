import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const BIN = join(import.meta.dirname, '../../bin/parlour.js')
/** Node's arguments for a run in which no bot can have a time fault. */
export const FAKE_CPU_CLOCK = ['--require', join(import.meta.dirname, 'fake-cpu-clock.cjs')]
/** Node's arguments for a run that draws its progress bar into a pipe. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true']

/** Runs the built command line. */
export function parlour(args, { input = '' } = {}) {
  return spawnSync(process.execPath, [...FAKE_CPU_CLOCK, BIN, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
}

/** A folder that lasts until the end of the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, contents)
  return path
}
