import type { Handlers } from '../../shared/platform/call'
import type { puzzlesCalls } from '../../shared/puzzles/calls'
import type { Archive } from '../archive/archive'
import type { ProfileFile } from '../players/profile'
import type { TableThread } from '../table/tasks'
import { MistakeFinder } from './mistakes'
import { Puzzles } from './puzzles'

interface Dependencies {
  profile: ProfileFile
  archive: Archive
  tableThread: TableThread
}

export function puzzlesHandlers({
  profile,
  archive,
  tableThread,
}: Dependencies): Handlers<typeof puzzlesCalls> {
  const puzzles = new Puzzles(profile, tableThread)
  const mistakes = new MistakeFinder(tableThread)
  return {
    'puzzles:open': (id) => puzzles.open(id),
    'puzzles:move': (move) => puzzles.move(move),
    'puzzles:next': (at) => puzzles.next(at),
    'puzzles:restart': (at) => puzzles.restart(at),
    'puzzles:mistakes': ({ game }) => mistakes.latestOf(profile.data, archive, game),
    'puzzles:worstChoice': (played) => mistakes.worstIn(played),
    'puzzles:retry': (mistake) => puzzles.retry(mistake),
    'puzzles:chart': ({ game }) => tableThread.call('puzzleChart', game),
  }
}
