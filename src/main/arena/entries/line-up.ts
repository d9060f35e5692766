import { resolve } from 'node:path'
import { botNameOf, isDeletedId } from '../../../shared/arena/bot-files'
import type { AddedEntry, BotRef, RejectedEntry } from '../../../shared/arena/contests'
import type { MatchOutcome } from '../../../shared/arena/types'
import { versionName } from '../../../shared/arena/versions'
import type { GameId } from '../../../shared/games'
import { versionOf } from '../bot-files'
import type { BotLibrary } from '../bot-library'
import { arenaBots } from '../engine/built-in'
import { outcomeOf } from '../engine/verdict'
import { sampleBots } from '../samples'
import type { VersionStore } from '../version-store'
import { builtInEntry, scriptEntry, type Entry } from './entry'
import { findEntries, readFoundEntry, type FoundEntry } from './find-entries'

type Library = Pick<BotLibrary, 'read' | 'keyOf' | 'idOf'>

/** Finds the bots that the Arena screen refers to. */
export class LineUp {
  /** The files and folders that the user has added, and the entries in them by id. They last until the app closes. */
  private readonly added = new Map<GameId, { paths: string[]; entries: Map<string, FoundEntry> }>()

  constructor(
    private readonly bots: Library,
    private readonly versions: VersionStore,
  ) {}

  /** Gives all the added entries, since a new one may change what tells the others apart. */
  async add(game: GameId, newPaths: readonly string[]): Promise<AddedEntry[]> {
    const paths = [...new Set([...(this.added.get(game)?.paths ?? []), ...newPaths])]
    const found = (await findEntries(paths)).flat()
    const entries = new Map(found.map((entry) => [versionOf(resolve(entry.path)), entry]))
    this.added.set(game, { paths, entries })
    return [...entries].map(([id, { name, path, failure }]) => ({
      kind: 'entry',
      id,
      name,
      path,
      isBot: !failure,
    }))
  }

  clear(game: GameId): void {
    this.added.delete(game)
  }

  /** Reads the bot's file as it is now. */
  async read(game: GameId, botRef: BotRef): Promise<Entry | RejectedEntry> {
    const { kind, id } = botRef
    const missing = { name: id, path: null, botRef, failure: 'missing' } as const
    if (kind === 'builtIn') return arenaBots(game).some((spec) => spec.id === id) ? builtInEntry(id) : missing
    if (kind === 'entry') {
      const found = this.added.get(game)?.entries.get(id)
      return found ? readFoundEntry(found) : missing
    }
    if (kind === 'sample') {
      const source = sampleBots(game).get(id)
      return source === undefined ? missing : { ...scriptEntry(id, id, source), botRef }
    }
    if (kind === 'version') {
      const version = this.versions.find(game, id)
      // It gets no `botRef`, since the editor cannot open it at a line.
      return version ? scriptEntry(versionName(version.number), version.fileName, version.source) : missing
    }
    const text = this.bots.read(game, id)
    if (!text.ok) return { ...missing, failure: text.failure }
    return { ...scriptEntry(id, id, text.source, text.version), botRef, botKey: this.bots.keyOf(game, id) }
  }

  /** Keeps the text that played a trial as a version, if it is one of the user's bots. */
  keepTrial(game: GameId, { botKey, file, contestant }: Entry, against: BotRef, outcome: MatchOutcome): void {
    if (!botKey || !file || !('source' in contestant)) return
    const opponent = against.kind === 'builtIn' ? against.id : this.versions.find(game, against.id)?.number
    const score = opponent === undefined ? undefined : { opponent, outcome: outcomeOf(outcome) }
    this.versions.keep(game, botKey, file.name, contestant.source, score)
  }

  /** What one of the user's bots is called today, and where it opens, if it has not been deleted. */
  locate(game: GameId, botKey: string | undefined): { name: string; botRef?: BotRef } | null {
    const id = botKey && this.bots.idOf(game, botKey)
    if (!id) return null
    return { name: botNameOf(id), botRef: isDeletedId(id) ? undefined : { kind: 'own', id } }
  }
}
