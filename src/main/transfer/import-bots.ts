// Where each of a file's bots goes on this computer. No bot of the user's own is overwritten.
import { setImmediate } from 'node:timers/promises'
import { botFileName, fileNameKey, FIRST_BOT } from '../../shared/arena/bot-files'
import type { GameId } from '../../shared/games'
import { groupBy } from '../../shared/platform/collections'
import { versionOf, type BotFiles } from '../arena/bot-files'
import { sampleBots, STARTER } from '../arena/samples'
import { scriptIdsOf } from '../players/occupants'
import type { ExportedBot, ExportFile } from './export-file'

export interface BotPlan {
  /** The name that each bot has here, by its name in the file. */
  names: Map<string, string>
  /** Those that are not here yet. One that takes the untouched starter's place has the version of that file. */
  writes: { name: string; source: string; replaces?: string }[]
}

interface LocalBot {
  name: string
  version?: string
  /** Undefined if the file cannot be read. */
  hash?: string
}

/** The same for two texts that differ only in their line ends. */
function contentHash(source: string): string {
  return versionOf(source.replaceAll('\r\n', '\n'))
}

async function localBots(files: BotFiles, game: GameId): Promise<Map<string, LocalBot>> {
  const present = new Map<string, LocalBot>()
  for await (const [name, text] of files.readAll(game)) {
    present.set(name, { name, ...(text.ok && { version: text.version, hash: contentHash(text.source) }) })
  }
  return present
}

/** Gives a function that finds free names. It remembers each stem's last number, so that many copies are fast. */
function nameFinder(takenNames: Iterable<string>): (wanted: string) => string {
  const taken = new Set([...takenNames].map(fileNameKey))
  const copies = new Map<string, number>()
  return (wanted) => {
    const stem = fileNameKey(botFileName(wanted, 2))
    let copy = copies.get(stem) ?? 2
    while (taken.has(fileNameKey(botFileName(wanted, copy)))) copy++
    copies.set(stem, copy)
    const name = botFileName(wanted, copy)
    taken.add(fileNameKey(name))
    return name
  }
}

export async function planBots(files: BotFiles, game: GameId, { data, bots }: ExportFile): Promise<BotPlan> {
  const plan: BotPlan = { names: new Map(), writes: [] }
  const incoming = bots.filter((bot) => bot.game === game)
  if (incoming.length === 0) return plan
  const unclaimed = await localBots(files, game)
  const taken = new Map([...unclaimed.keys()].map((name) => [fileNameKey(name), name]))
  const starter = contentHash(sampleBots(game).get(STARTER) ?? '')

  // First those that can keep their names, so that no other takes one of those names or files.
  const displaced: ExportedBot[] = []
  for (const bot of incoming) {
    await setImmediate()
    const { source } = bot
    const wanted = botFileName(bot.name)
    const holder = unclaimed.has(bot.name) ? bot.name : taken.get(fileNameKey(wanted))
    const there = unclaimed.get(holder ?? '')
    const name = holder ?? wanted
    if (holder === undefined) plan.writes.push({ name, source })
    else if (there?.hash !== contentHash(source)) {
      if (there?.name !== FIRST_BOT || there.hash !== starter) {
        displaced.push(bot)
        continue
      }
      plan.writes.push({ name, source, replaces: there.version })
    }
    taken.set(fileNameKey(name), name)
    unclaimed.delete(name)
    plan.names.set(bot.name, name)
  }

  // An earlier import of the same file has already put these under other names.
  const copies = groupBy([...unclaimed.values()].reverse(), ({ hash }) => hash)
  const freeName = nameFinder([...taken.values(), ...scriptIdsOf(data, game)])
  for (const { name: wanted, source } of displaced) {
    await setImmediate()
    const copy = copies.get(contentHash(source))?.pop()?.name
    const name = copy ?? freeName(wanted)
    if (!copy) plan.writes.push({ name, source })
    plan.names.set(wanted, name)
  }
  return plan
}
