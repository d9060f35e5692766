// What an export and an import work with, and how they report their progress.
import type { Settings } from '../../shared/settings/schema'
import type { TransferProgress } from '../../shared/transfer/types'
import type { Archive } from '../archive/archive'
import type { BotLibrary } from '../arena/bot-library'
import type { LabData } from '../lab/format'
import { LongTask } from '../platform/long-task'
import type { StoredFile } from '../platform/storage/stored-file'
import type { ProfileFile } from '../players/profile'
import type { ReviewQueue } from '../stats/review-queue'

export interface TransferParts {
  profile: ProfileFile
  settings: StoredFile<Settings>
  lab: StoredFile<LabData>
  bots: BotLibrary
  archive: Archive
  reviews: ReviewQueue
}

export interface Controls {
  signal?: AbortSignal
  onProgress?(progress: TransferProgress): void
}

/** `total` may be too high, where the work is not known beforehand. */
export function startStep(
  { signal, onProgress }: Controls,
  step: TransferProgress['step'],
  total: number,
): LongTask {
  return new LongTask(signal, (done) => onProgress?.({ step, done: Math.min(done, total), total }))
}
