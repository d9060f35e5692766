import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { GAME_IDS, type GameId } from '../../shared/games'
import { recordOf, sumBy } from '../../shared/platform/collections'
import { Refusal } from '../../shared/platform/refusal'
import type { Player } from '../../shared/players/profile-schema'
import type { Settings } from '../../shared/settings/schema'
import {
  MAX_EXPORT_BOTS,
  MAX_EXPORT_MB,
  type ExportReport,
  type ImportPreview,
  type ImportProblem,
  type ImportProgress,
  type PlayerCounts,
} from '../../shared/transfer/types'
import type { BotLibrary } from '../arena/bot-library'
import { labFormat, type LabData } from '../lab/format'
import { newId } from '../platform/ids'
import type { StoredFile } from '../platform/storage/stored-file'
import { readTextFile } from '../platform/text-file'
import type { ProfileFile } from '../players/profile'
import { encodeExport, portableSettings, readExport, type ExportFile } from './export-file'
import { applyBotIds, planBots, type BotPlan } from './import-bots'
import { isMiscounted, repair } from './import-checks'
import { countTableChanges, unfinishedTables, withTablesMerged } from './import-tables'

type BotPlans = Map<GameId, BotPlan>

const MAX_BYTES = MAX_EXPORT_MB * 2 ** 20
const PROGRESS_REPORTS = 100

function countsOf({ id, name, face, totals, wallet }: Player): PlayerCounts {
  const games = recordOf(GAME_IDS, (game) => totals[game].figures.all.form.count)
  return { id, name, face, games, spins: wallet.spins }
}

function countWrites(plans: BotPlans): number {
  return sumBy([...plans.values()], ({ writes }) => writes.length)
}

/** Export, and import in two steps: `inspect` checks the file and previews it, and `import` applies it. */
export class Transfer {
  private inspected: { ticket: string; exported: ExportFile } | null = null

  constructor(
    private readonly profile: ProfileFile,
    private readonly settings: StoredFile<Settings>,
    private readonly lab: StoredFile<LabData>,
    private readonly bots: BotLibrary,
  ) {}

  /** The text never outgrows what an import takes: bots that would make it do so are left out, and named. */
  async export(): Promise<{ text: string; report: ExportReport }> {
    this.bots.findMoves()
    const isSaved = [this.profile, this.lab].map((file) => file.flush()).every(Boolean)
    // A copy, since play goes on while the bots are read.
    const exported: ExportFile = structuredClone({
      data: this.profile.data,
      settings: portableSettings.parse(this.settings.data),
      lab: this.lab.data,
      rescue: isSaved ? undefined : true,
      bots: [],
    })
    const leftOut: string[] = []
    let size = Buffer.byteLength(encodeExport(exported))
    for (const game of GAME_IDS) {
      for await (const [name, text] of this.bots.files.readAll(game)) {
        const source = this.bots.unsavedText(game, name) ?? (text.ok ? text.source : null)
        const grown = size + Buffer.byteLength(JSON.stringify({ game, name, source })) + 1
        if (source === null || grown > MAX_BYTES || exported.bots.length === MAX_EXPORT_BOTS) {
          leftOut.push(name)
        } else {
          exported.bots.push({ game, name, source })
          size = grown
        }
      }
    }
    const unfinished = exported.rescue ? unfinishedTables(exported.data).length : 0
    return { text: encodeExport(exported), report: { leftOut, unfinished } }
  }

  async inspect(path: string): Promise<{ preview: ImportPreview } | { problem: ImportProblem }> {
    this.inspected = null
    const file = await readTextFile(path, MAX_BYTES)
    if (!file.ok) return { problem: { reason: file.failure } }
    await setImmediate()
    const read = readExport(file.text, this.settings.data.language)
    if ('problem' in read) return read

    const { exported } = read
    const { players } = exported.data
    const brokenRecords = await repair(exported.data)
    const bots = countWrites(await this.planBots(exported))
    const here = this.profile.data
    this.inspected = { ticket: newId(), exported }
    const preview = {
      ticket: this.inspected.ticket,
      fileName: basename(path),
      incoming: players.map(countsOf),
      replaced: here.players.map(countsOf),
      miscounted: players.filter(isMiscounted).map(({ name }) => name),
      records: exported.data.records.length,
      brokenRecords,
      settings: exported.settings !== undefined,
      lab: this.labChange(exported),
      bots,
      unfinished: countTableChanges(here, withTablesMerged(here, exported)),
    }
    return { preview }
  }

  async import(ticket: string, onProgress: (progress: ImportProgress) => void = () => {}): Promise<void> {
    if (this.inspected?.ticket !== ticket) throw new Refusal('stale')
    const { exported } = this.inspected
    this.inspected = null
    // Written now, so that nothing is imported if no backup can be kept.
    const backup = this.profile.keepCopy('import')
    // Bots come first: they only add files, so a failure among them has lost nothing.
    const plans = await this.planBots(exported)
    await this.writeBots(plans, onProgress)
    // Written again, since a bot's move or a review may have been saved meanwhile. Nothing is awaited from here on.
    this.profile.keepCopy('import', backup)
    if (this.labChange(exported) === 'replaces-edits') this.lab.keepCopy('import')
    this.profile.change((profile) => {
      for (const [game, plan] of plans) applyBotIds(exported.data, game, plan, profile)
      Object.assign(profile, withTablesMerged(profile, exported))
    })
    if (exported.settings) this.settings.change((settings) => Object.assign(settings, exported.settings))
    if (this.labChange(exported)) this.lab.change((lab) => Object.assign(lab, exported.lab))
  }

  private async planBots(exported: ExportFile): Promise<BotPlans> {
    this.bots.findMoves()
    const plans: BotPlans = new Map()
    for (const game of GAME_IDS)
      plans.set(game, await planBots(this.bots.files, game, exported, this.profile.data))
    return plans
  }

  private async writeBots(plans: BotPlans, onProgress: (progress: ImportProgress) => void): Promise<void> {
    const { files } = this.bots
    const total = countWrites(plans)
    const reportEvery = Math.ceil(total / PROGRESS_REPORTS)
    let done = 0
    for (const [game, { writes }] of plans) {
      for (const { name, source, replaces } of writes) {
        if (replaces) files.save(game, name, source, replaces)
        else files.add(game, name, source)
        if (++done % reportEvery === 0 || done === total) onProgress({ done, total })
        await setImmediate()
      }
    }
  }

  private labChange({ lab }: ExportFile): ImportPreview['lab'] {
    const { draft } = this.lab.data
    if (!lab || isDeepStrictEqual(lab.draft, draft)) return null
    return isDeepStrictEqual(draft, labFormat.fresh().draft) ? 'replaces-default' : 'replaces-edits'
  }
}
