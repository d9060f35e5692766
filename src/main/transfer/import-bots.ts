// Where each of a file's bots goes on this computer. No bot of the user's own is overwritten.
import { setImmediate } from 'node:timers/promises'
import {
  botFileName,
  botNameOf,
  deletedId,
  fileNameKey,
  FIRST_BOT,
  withLineFeeds,
} from '../../shared/arena/bot-files'
import type { GameId } from '../../shared/games'
import { groupBy } from '../../shared/platform/collections'
import type { BotVersions, Profile } from '../../shared/players/profile-schema'
import { versionOf, type BotFiles } from '../arena/bot-files'
import { sampleBots, STARTER } from '../arena/samples'
import { newId } from '../platform/ids'
import { renameScripts, scriptIdsOf } from '../players/occupants'
import type { ExportedBot, ExportFile } from './export-file'

export interface BotPlan {
  /** The id that each bot has here, by its id in the file. */
  ids: Map<string, string>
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
  return versionOf(withLineFeeds(source))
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

/** The id here of each of the file's bots whose key this computer knows, by its id in the file. */
function matchByKey(inFile: BotVersions, local: BotVersions): Map<string, string> {
  const localIds = new Map(Object.entries(local).map(([id, { key }]) => [key, id]))
  return new Map(
    Object.entries(inFile).flatMap(([id, { key }]) => {
      const localId = localIds.get(key)
      return localId === undefined ? [] : [[id, localId] as const]
    }),
  )
}

/** Places the bots whose source the file holds: by key, or else by name, or else by contents. */
async function planSources(
  files: BotFiles,
  game: GameId,
  { data, bots }: ExportFile,
  byKey: ReadonlyMap<string, string>,
): Promise<BotPlan> {
  const plan: BotPlan = { ids: new Map(byKey), writes: [] }
  const incoming = bots.filter((bot) => bot.game === game)
  if (incoming.length === 0) return plan
  const local = await localBots(files, game)
  const unclaimed = new Map(local)
  for (const id of byKey.values()) unclaimed.delete(id)
  const taken = new Map([...local.keys(), ...byKey.values()].map((name) => [fileNameKey(name), name]))
  const starter = contentHash(sampleBots(game).get(STARTER) ?? '')

  /** Whether a local file holds this source, or can be overwritten with it. If it can, that is planned. */
  function placeIn(there: LocalBot | undefined, source: string): boolean {
    if (there?.hash === contentHash(source)) return true
    if (there?.name !== FIRST_BOT || there.hash !== starter) return false
    plan.writes.push({ name: there.name, source, replaces: there.version })
    return true
  }

  // First those that need no new name, so that no other takes one of their names or files.
  const displaced: ExportedBot[] = []
  const otherVersions: ExportedBot[] = []
  for (const bot of incoming) {
    await setImmediate()
    const { source } = bot
    const knownId = byKey.get(bot.name)
    if (knownId !== undefined && local.has(knownId)) {
      if (!placeIn(local.get(knownId), source)) otherVersions.push({ ...bot, name: knownId })
      continue
    }
    const wanted = botFileName(bot.name)
    const holder = unclaimed.has(bot.name) ? bot.name : taken.get(fileNameKey(wanted))
    const name = holder ?? wanted
    // A known bot with no file was deleted here. It comes back, and is never taken for another with the same text.
    if (holder === undefined || holder === knownId) plan.writes.push({ name, source })
    else if (knownId !== undefined || !placeIn(unclaimed.get(holder), source)) {
      displaced.push(bot)
      continue
    }
    taken.set(fileNameKey(name), name)
    unclaimed.delete(name)
    plan.ids.set(bot.name, name)
  }

  const freeName = nameFinder([...taken.values(), ...scriptIdsOf(data, game)])
  function addCopy({ name: wanted, source }: ExportedBot): string {
    const name = freeName(wanted)
    plan.writes.push({ name, source })
    return name
  }

  // An earlier import of the same file may have put these under other names already.
  const copies = groupBy([...unclaimed.values()].reverse(), ({ hash }) => hash)
  for (const bot of displaced) {
    await setImmediate()
    const copy = byKey.has(bot.name) ? undefined : copies.get(contentHash(bot.source))?.pop()
    plan.ids.set(bot.name, copy?.name ?? addCopy(bot))
  }
  // The bot here keeps its text and its games. The file's text may be the newer one, so it is not dropped.
  const hashes = new Set([...local.values()].map(({ hash }) => hash))
  for (const bot of otherVersions) if (!hashes.has(contentHash(bot.source))) addCopy(bot)
  return plan
}

export async function planBots(
  files: BotFiles,
  game: GameId,
  exported: ExportFile,
  here: Profile,
): Promise<BotPlan> {
  const [inFile, local] = [exported.data, here].map(({ botVersions }) => botVersions[game] ?? {})
  const plan = await planSources(files, game, exported, matchByKey(inFile, local))

  // What is left has no source and no known key. It keeps its id, unless that id is another bot's here.
  const claimed = new Set([...plan.ids.values(), ...plan.writes.map(({ name }) => name)])
  for (const id of new Set([...Object.keys(inFile), ...scriptIdsOf(exported.data, game)])) {
    if (plan.ids.has(id)) continue
    const differs = id in inFile && id in local && inFile[id].version !== local[id].version
    if (differs || claimed.has(id)) plan.ids.set(id, deletedId(`${newId()}/${botFileName(botNameOf(id))}`))
  }
  return plan
}

/**
 * Gives the file's bots their ids here, once the plan's files are written. This computer's bots keep their keys,
 * so that its other backups still find them.
 */
export function applyBotIds(incoming: Profile, game: GameId, { ids, writes }: BotPlan, here: Profile): void {
  renameScripts(incoming, game, ids)
  const inFile = incoming.botVersions[game] ?? {}
  const written = new Set(writes.map(({ name }) => name))
  // A bot that was deleted here and comes back takes its seat again in the unfinished games that stay.
  const returned = [...matchByKey(inFile, here.botVersions[game] ?? {})].filter(([id]) => written.has(id))
  renameScripts(here, game, new Map(returned.map(([id, oldId]) => [oldId, id])))
  const kept = Object.entries(here.botVersions[game] ?? {}).filter(([id]) => !written.has(id))
  if (kept.length > 0) incoming.botVersions[game] = { ...inFile, ...Object.fromEntries(kept) }
}
