import { join } from 'node:path'
import { ROOT } from './app'

/** Holds a data folder for each version of the format, as that version wrote it. */
export const KEPT_DATA = join(ROOT, 'tests/fixtures/data')
