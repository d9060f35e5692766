import { groupBy } from '../../../shared/platform/collections'

/** A path, split at its separators. */
type Segments = readonly string[]

function withoutExtension(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, '')
}

/** The parts of a path at which it forks from the others. */
function forksOf(path: Segments, paths: readonly Segments[]): string[] {
  const forks: string[] = []
  path.forEach((part, depth) => {
    const others = paths.filter((other) => other[depth] !== part)
    paths = paths.filter((other) => other[depth] === part)
    if (others.length === 0) return
    const stem = withoutExtension(part)
    const needsExtension = others.some((other) => withoutExtension(other[depth] ?? '') === stem)
    forks.push(depth < path.length - 1 || needsExtension ? part : stem)
  })
  return forks
}

/**
 * Names files by what tells them apart, so `class/ada/bot.js` is "ada" beside `class/bob/bot.py`, and so is
 * `class/ada.js` beside `class/bob.js`. A file with no other beside it keeps its own name.
 */
export function namesByPath(paths: readonly Segments[]): string[] {
  return paths.map((path) => forksOf(path, paths).join('/') || path[path.length - 1])
}

/** Of the files that were named one by one, those whose own names do not tell them apart, and their neighbours. */
export function needingFolderNames(paths: readonly Segments[]): Segments[] {
  const clashing = [...groupBy(paths, (path) => path.at(-1)).values()]
    .filter((same) => new Set(same.map((path) => path.join('/'))).size > 1)
    .flat()
  if (clashing.length === 0) return []
  const depth = clashing[0].findIndex((part, index) => clashing.some((path) => path[index] !== part))
  const folder = clashing[0].slice(0, depth)
  return paths.filter((path) => folder.every((part, index) => path[index] === part))
}
