import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sumBy } from '../../src/shared/platform/collections'
import type { Suite } from '../figure'

const PARTS = {
  'out/main': 'engines, workers and command line',
  'out/preload': 'bridge',
  'out/renderer': 'window, with its fonts',
  resources: 'solved tables, machine and sample bots',
}

function megabytes(part: string): number {
  const folder = join(import.meta.dirname, '../..', part)
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  const files = entries.map((name) => statSync(join(folder, name))).filter((entry) => entry.isFile())
  return sumBy(files, ({ size }) => size) / 1e6
}

export const measure: Suite = async function* () {
  let total = 0
  for (const [part, name] of Object.entries(PARTS)) {
    const value = megabytes(part)
    total += value
    yield { name: `${part}: ${name}`, value, unit: 'MB' }
  }
  yield { name: "The app's own files", value: total, unit: 'MB', atMost: 15 }
}
