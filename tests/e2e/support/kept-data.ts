import { join } from 'node:path'
import { ROOT } from './app'

/** Holds a data folder for each version of the format, as that version wrote it. */
export const KEPT_DATA = join(ROOT, 'tests/fixtures/data')
/** Holds an export of each of those folders. */
export const KEPT_EXPORTS = join(ROOT, 'tests/fixtures/exports')
