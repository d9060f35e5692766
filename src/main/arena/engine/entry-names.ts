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

/** Such as the `_assignsubmission_file_` that Moodle adds to every student's folder. */
function withoutSharedEnding(names: string[]): string[] {
  if (new Set(names).size < 2) return names
  const endings = Array.from(names[0].matchAll(/_/g), ({ index }) => names[0].slice(index))
  const ending = endings.find((ending) => names.every((name) => name !== ending && name.endsWith(ending)))
  return ending ? names.map((name) => name.slice(0, -ending.length)) : names
}

/**
 * Names files by what tells them apart, so `class/ada/bot.js` is "ada" beside `class/bob/bot.py`, and so is
 * `class/ada.js` beside `class/bob.js`. A file with no other beside it keeps its own name.
 */
export function namesByPath(paths: readonly Segments[]): string[] {
  return withoutSharedEnding(paths.map((path) => forksOf(path, paths).join('/') || path[path.length - 1]))
}

/** Of the files that were named one by one, the indexes of those whose own names do not tell them apart, and their neighbours. */
export function needingFolderNames(paths: readonly Segments[]): number[] {
  const clashing = [...groupBy(paths, (path) => path.at(-1)).values()]
    .filter((same) => new Set(same.map((path) => path.join('/'))).size > 1)
    .flat()
  if (clashing.length === 0) return []
  const depth = clashing[0].findIndex((part, index) => clashing.some((path) => path[index] !== part))
  const folder = clashing[0].slice(0, depth)
  return [...paths.keys()].filter((file) => folder.every((part, index) => paths[file][index] === part))
}
