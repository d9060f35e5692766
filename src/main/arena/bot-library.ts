import { isDeepStrictEqual } from 'node:util'
import {
  deletedId,
  isDeletedId,
  type BotMove,
  type BotText,
  type SavedBot,
} from '../../shared/arena/bot-files'
import { GAME_IDS, type GameId } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { BotVersions } from '../../shared/players/profile-schema'
import { newId } from '../platform/ids'
import { renameScripts, scriptIdsOf } from '../players/occupants'
import type { ProfileFile } from '../players/profile'
import type { BotFiles } from './bot-files'

/**
 * Links the user's bots to their games and statistics. A bot's id is its file's path in the game's folder, and whenever
 * the file moves, the id changes wherever it is used. The profile holds the version of each file as it was last
 * seen, so a move that another program made, or that a kill cut short, is found by the file's contents.
 */
export class BotLibrary {
  private readonly listeners: ((move: BotMove) => void)[] = []
  private readonly unsaved = new Map<`${GameId}/${string}`, string>()

  constructor(
    readonly files: BotFiles,
    private readonly profile: ProfileFile,
  ) {}

  onMove(listener: (move: BotMove) => void): void {
    this.listeners.push(listener)
  }

  read(game: GameId, id: string): BotText {
    const text = this.files.read(game, id)
    if (text.ok) this.remember(game, id, text.version)
    return text
  }

  /** Of a bot that has been read. It stays the same through renames. */
  keyOf(game: GameId, id: string): string | undefined {
    return this.profile.data.botVersions[game]?.[id]?.key
  }

  idOf(game: GameId, key: string): string | undefined {
    return Object.entries(this.profile.data.botVersions[game] ?? {}).find(([, bot]) => bot.key === key)?.[0]
  }

  /** The latest edit of a bot, if it could not be saved. */
  unsavedText(game: GameId, name: string): string | undefined {
    return this.unsaved.get(`${game}/${name}`)
  }

  discardUnsaved(game: GameId, name: string): void {
    this.unsaved.delete(`${game}/${name}`)
  }

  createFirstBot(game: GameId, starter: string): void {
    const made = this.files.createFirstBot(game, starter)
    if (made) this.register(game, made)
  }

  create(game: GameId, wanted: string, source: string): SavedBot {
    this.findMoves(game)
    return this.register(game, this.files.create(game, wanted, source))
  }

  save(game: GameId, name: string, source: string, readVersion: string): SavedBot {
    try {
      const saved = this.files.save(game, name, source, readVersion)
      this.discardUnsaved(game, name)
      if (saved.name !== name) return this.register(game, saved)
      this.remember(game, name, saved.version)
      return saved
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not-saved') this.unsaved.set(`${game}/${name}`, source)
      throw error
    }
  }

  rename(game: GameId, name: string, wanted: string): string {
    this.findMoves(game)
    const next = this.files.rename(game, name, wanted)
    if (next !== name) this.move(game, name, next)
    return next
  }

  remove(game: GameId, name: string): void {
    this.findMoves(game)
    this.move(game, name, deletedId(this.files.remove(game, name)))
  }

  restore(game: GameId, name: string): string {
    this.findMoves(game)
    const id = deletedId(name)
    const restored = this.files.restore(game, name)
    // A profile from before the deletion, such as an imported backup, still has the bot under its own name.
    if (scriptIdsOf(this.profile.data, game).has(id)) this.move(game, id, restored)
    else this.changeId(game, id, restored)
    return restored
  }

  /** Finds the files that other programs have renamed, and updates their ids. */
  findMoves(only?: GameId): void {
    for (const game of only ? [only] : GAME_IDS) {
      try {
        this.findMovesIn(game)
      } catch {
        // A folder that cannot be listed now shows no moves, and must not stop the app from starting.
      }
    }
  }

  private findMovesIn(game: GameId): void {
    const known = this.profile.data.botVersions[game] ?? {}
    if (Object.keys(known).length + scriptIdsOf(this.profile.data, game).size === 0) return
    const present = new Set(this.files.ids(game))
    const gone = Object.entries(known).filter(([id, { version }]) => version && !present.has(id))
    const unknown = gone.length > 0 ? [...present].filter((id) => !known[id]?.version) : []
    const byVersion = this.files.byVersion(game, unknown)
    for (const [id, { version }] of gone) {
      const found = byVersion.get(version)?.pop()
      if (found) this.move(game, id, found)
    }
    this.updateVersions(game, present)
  }

  /**
   * A file that has gone loses its version, so that a later one with the same contents is not taken for it.
   * It keeps its key, by which its saved contests and tried versions find it if it comes back. A deleted one
   * keeps it only for as long as the profile refers to it.
   */
  private updateVersions(game: GameId, present: ReadonlySet<string>): void {
    const known = this.profile.data.botVersions[game] ?? {}
    const used = scriptIdsOf(this.profile.data, game)
    const versions: BotVersions = {}
    for (const id of new Set([...Object.keys(known), ...used])) {
      const key = known[id]?.key
      if (present.has(id)) versions[id] = { key: key ?? newId(), version: this.files.version(game, id) ?? '' }
      else if (key && (used.has(id) || !isDeletedId(id))) versions[id] = { key, version: '' }
    }
    if (!isDeepStrictEqual(versions, known))
      this.profile.change((data) => (data.botVersions[game] = versions))
  }

  private remember(game: GameId, id: string, version: string): void {
    const known = this.profile.data.botVersions[game]?.[id]
    if (known?.version === version) return
    this.profile.change(
      ({ botVersions }) => ((botVersions[game] ??= {})[id] = { key: known?.key ?? newId(), version }),
    )
  }

  private register(game: GameId, bot: SavedBot): SavedBot {
    this.releaseId(game, bot.name)
    this.remember(game, bot.name, bot.version)
    return bot
  }

  private move(game: GameId, from: string, to: string): void {
    this.releaseId(game, to)
    this.changeId(game, from, to)
  }

  /** A bot whose file vanished keeps its id, in case the file comes back, until another bot needs that id. */
  private releaseId(game: GameId, id: string): void {
    const used = scriptIdsOf(this.profile.data, game)
    const isDeleted = used.has(id) && !used.has(deletedId(id)) && this.files.deleted(game).includes(id)
    this.changeId(game, id, deletedId(isDeleted ? id : `${newId()}/${id}`))
  }

  private changeId(game: GameId, from: string, to: string): void {
    const { data } = this.profile
    if (Object.hasOwn(data.botVersions[game] ?? {}, from) || scriptIdsOf(data, game).has(from)) {
      this.profile.change((profile) => renameScripts(profile, game, new Map([[from, to]])))
    }
    this.discardUnsaved(game, from)
    for (const listener of this.listeners) listener({ game, from, to })
  }
}
