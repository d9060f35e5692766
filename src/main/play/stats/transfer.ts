import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import {
  MAX_ARCHIVE_MB,
  type ArchiveProblem,
  type ImportPreview,
  type PlayerHoldings,
} from '../../../shared/archive'
import { botFileName, sameFileName } from '../../../shared/bot-files'
import { GAME_IDS, type GameId } from '../../../shared/games'
import { Refusal } from '../../../shared/refusal'
import type { Player, Profile } from '../../../shared/stored/profile'
import type { Settings } from '../../../shared/stored/settings'
import type { Table } from '../../../shared/stored/table'
import { readTextFile } from '../../jobs/text-file'
import type { BotFiles } from '../../storage/bot-files'
import type { StoredFile } from '../../storage/stored-file'
import { newId } from '../ids'
import type { ProfileFile } from '../profile'
import { IN_MATCHES, resultOf } from '../table'
import {
  decodeArchive,
  encodeArchive,
  MAX_BOTS,
  portableSettings,
  type Archive,
  type ArchivedBot,
} from './archive'

const MAX_BYTES = MAX_ARCHIVE_MB * 2 ** 20

function holdingsOf({ id, name, face, totals, wallet }: Player): PlayerHoldings {
  const games = (game: GameId): number => totals[game].figures.all.form.count
  return { id, name, face, duels: games('duel'), rounds: games('blackjack'), spins: wallet.spins }
}

function isUnfinished(table: Table): boolean {
  return IN_MATCHES[table.game] ? !table.verdict : !resultOf(table)
}

function tablesOf({ players }: Profile): Table[] {
  return players.flatMap(({ tables }) => Object.values(tables)).filter(Boolean)
}

/**
 * The incoming profile, in which a player who is already here keeps the tables that they have here. A table goes
 * if one of its people does, or if the file has already counted the game that is under way on it.
 */
function merged(here: Profile, incoming: Profile): Profile {
  const staying = new Set(incoming.players.map(({ id }) => id))
  const counted = new Set(incoming.records.map(({ id }) => id))
  const canStay = (table?: Table): boolean =>
    table !== undefined &&
    table.seats.every(({ kind, id }) => kind !== 'person' || staying.has(id)) &&
    (resultOf(table) !== null || !counted.has(table.id))
  const players = incoming.players.map((player) => {
    const { tables } = here.players.find(({ id }) => id === player.id) ?? player
    return {
      ...player,
      tables: Object.fromEntries(Object.entries(tables).filter(([, table]) => canStay(table))),
    }
  })
  return { ...incoming, players }
}

function sameText(a: string, b: string): boolean {
  return a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n')
}

/** Export, and import in two steps: a look at the file, and then the change. */
export class Transfer {
  private inspected: { ticket: string; archive: Archive } | null = null

  constructor(
    private readonly profile: ProfileFile,
    private readonly settings: StoredFile<Settings>,
    private readonly botFiles: BotFiles,
  ) {}

  /** The text never outgrows what an import takes: bots that would make it do so are left out, and named. */
  export(): { text: string; leftOut: string[] } {
    const archive: Archive = {
      data: this.profile.data,
      settings: portableSettings.parse(this.settings.data),
      bots: [],
    }
    const { bots, unreadable: leftOut } = this.readBots()
    let size = Buffer.byteLength(encodeArchive(archive))
    for (const bot of bots) {
      const grown = size + Buffer.byteLength(JSON.stringify(bot)) + 1
      if (grown > MAX_BYTES || archive.bots.length === MAX_BOTS) {
        leftOut.push(bot.name)
      } else {
        archive.bots.push(bot)
        size = grown
      }
    }
    return { text: encodeArchive(archive), leftOut }
  }

  async inspect(path: string): Promise<{ preview: ImportPreview } | { problem: ArchiveProblem }> {
    this.inspected = null
    const file = await readTextFile(path, MAX_BYTES)
    if (!file.ok) return { problem: { reason: file.failure } }
    const decoded = await decodeArchive(file.text)
    if ('problem' in decoded) return decoded

    const { archive } = decoded
    const here = this.profile.data
    const staying = new Set(tablesOf(merged(here, archive.data)))
    const unfinished = tablesOf(here).filter(isUnfinished)
    const kept = unfinished.filter((table) => staying.has(table)).length
    this.inspected = { ticket: newId(), archive }
    const preview = {
      ticket: this.inspected.ticket,
      fileName: basename(path),
      incoming: archive.data.players.map(holdingsOf),
      replaced: here.players.map(holdingsOf),
      records: archive.data.records.length,
      settings: archive.settings !== undefined,
      bots: this.newBots(archive).length,
      unfinished: { kept, dropped: unfinished.length - kept },
    }
    return { preview }
  }

  async import(ticket: string): Promise<void> {
    if (this.inspected?.ticket !== ticket) throw new Refusal('stale')
    const { archive } = this.inspected
    this.inspected = null
    this.profile.keepCopy('import')
    // Bots come first: they only add files, so a failure among them has lost nothing.
    for (const { game, name, source } of this.newBots(archive)) {
      this.botFiles.create(game, name, source)
      await setImmediate()
    }
    this.profile.change((profile) => Object.assign(profile, merged(profile, archive.data)))
    if (archive.settings) this.settings.change((settings) => Object.assign(settings, archive.settings))
  }

  private readBots(): { bots: ArchivedBot[]; unreadable: string[] } {
    const bots: ArchivedBot[] = []
    const unreadable: string[] = []
    for (const game of GAME_IDS) {
      for (const name of this.botFiles.list(game)) {
        const text = this.botFiles.read(game, name)
        if (text.ok) bots.push({ game, name, source: text.source })
        else unreadable.push(name)
      }
    }
    return { bots, unreadable }
  }

  /** A bot whose name is taken is already here if any file has its text, as the copy from an earlier import does. */
  private newBots({ bots }: Archive): ArchivedBot[] {
    const present = this.readBots().bots
    return bots.filter(({ game, name, source }) => {
      const here = present.filter((bot) => bot.game === game)
      return (
        !here.some((bot) => sameFileName(bot.name, botFileName(name))) ||
        !here.some((bot) => sameText(bot.source, source))
      )
    })
  }
}
