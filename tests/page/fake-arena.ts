import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, vi } from 'vitest'
import { BotFiles } from '../../src/main/arena/bot-files'
import { BotLibrary } from '../../src/main/arena/bot-library'
import { arenaHandlers } from '../../src/main/arena/handlers'
import { StoredFile } from '../../src/main/platform/storage/stored-file'
import * as writeFile from '../../src/main/platform/storage/write-file'
import { profileFormat } from '../../src/main/players/profile'
import { scratchFolder } from '../cli/parlour'
import { answerCalls } from './fake-main'

// Workers exist only in the build.
vi.mock('../../src/main/arena/spawn', () => ({}))

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)

let profile
beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  profile?.close()
})

/** Answers the page's calls with the real handlers, on a real folder. Bots cannot be written while `disk.full`. */
export function serveBots() {
  const folder = scratchFolder()
  profile = new StoredFile(folder, profileFormat('Player'), () => {})
  const library = new BotLibrary(new BotFiles(folder), profile)
  const handlers = arenaHandlers({ bots: library })
  answerCalls(handlers)

  const disk = { full: false, written: [] }
  const { writeFileSafely } = writeFile
  vi.spyOn(writeFile, 'writeFileSafely').mockImplementation((path, text) => {
    if (path.endsWith('.js')) {
      if (disk.full) throw new Error('ENOSPC')
      disk.written.push(text)
    }
    writeFileSafely(path, text)
  })

  const pathOf = (name, game = 'duel') => join(library.files.folder(game), name)
  const textOf = (name, game?) => readFileSync(pathOf(name, game), 'utf8')
  return { library, handlers, disk, pathOf, textOf }
}
