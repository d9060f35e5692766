import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { GAME_IDS, type GameId } from '../../shared/games'
import { recordOf, sumBy } from '../../shared/platform/collections'
import { Refusal } from '../../shared/platform/refusal'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { ImportMode, ImportPreview, ImportProblem, PlayerCounts } from '../../shared/transfer/types'
import { countEntries, historiesOf } from '../archive/history'
import { labFormat } from '../lab/format'
import { newId } from '../platform/ids'
import { addReview, gamesAwaitingReview } from '../stats/review-queue'
import { readExport, type ExportFile } from './export-file'
import { ImportRefused, readExportStream } from './export-stream'
import { applyBotIds, planBots, type BotPlan } from './import-bots'
import { isMiscounted, repair } from './import-checks'
import { finishedIn, IncomingHistories } from './import-histories'
import { countTableChanges, dropFinishedTables, tablesOf, withTablesMerged } from './import-tables'
import { addPlayers, previewAdditions } from './merge-players'
import { startStep, type Controls, type TransferParts } from './steps'

type BotPlans = Map<GameId, BotPlan>

interface Inspected {
  ticket: string
  exported: ExportFile
  /** The ids of the games at the tables here that the file has finished. */
  finished: Set<string>
}

function countsOf({ id, name, face, totals, wallet }: Player): PlayerCounts {
  const games = recordOf(GAME_IDS, (game) => totals[game].figures.all.form.count)
  return { id, name, face, games, spins: wallet.spins }
}

function countWrites(plans: BotPlans): number {
  return sumBy([...plans.values()], ({ writes }) => writes.length)
}

/** At most this many, since some may be in both. */
function entriesToCompare(...profiles: Profile[]): number {
  const counts = profiles.map((profile) => historiesOf(profile).map(({ history }) => countEntries(history)))
  return sumBy(counts.flat(), ({ games, matches }) => games + matches)
}

/**
 * An import has two steps: `inspect` checks the file and previews it, and `import` applies it. The games go to
 * new files, and one write of the profile then takes them all, so a kill leaves either all of the import or none.
 */
export class Importer {
  private inspected: Inspected | null = null

  constructor(private readonly parts: TransferParts) {}

  async inspect(
    path: string,
    controls: Controls = {},
  ): Promise<{ preview: ImportPreview } | { problem: ImportProblem }> {
    const { archive } = this.parts
    controls.onProgress?.({ step: 'reading', done: 0, total: 0 })
    await archive.check()
    return archive.exclusively(async () => {
      this.discard()
      try {
        return { preview: await this.preview(path, controls) }
      } catch (error) {
        this.discard()
        if (error instanceof ImportRefused) return { problem: error.problem }
        throw asRefusal(error)
      }
    })
  }

  decline(): Promise<void> {
    return this.parts.archive.exclusively(async () => this.discard())
  }

  async import(ticket: string, mode: ImportMode, controls: Controls = {}): Promise<void> {
    const { inspected } = this
    if (inspected?.ticket !== ticket) throw new Refusal('stale')
    this.inspected = null
    const { profile, archive, bots, reviews } = this.parts
    // Merged games go straight to the archive, where none is reviewed any more.
    if (mode === 'add') await reviews.catchUp()
    await archive.exclusively(async () => {
      try {
        // Written now, so that nothing is imported if no backup can be kept.
        const backup = profile.keepCopy('import')
        // Bots come first: they only add files, so a failure among them has lost nothing.
        const plans = await this.planBots(inspected.exported)
        await this.writeBots(plans, controls)
        if (mode === 'add') await this.add(inspected, plans, backup, controls)
        else this.replace(inspected, plans, backup)
      } catch (error) {
        throw asRefusal(error)
      } finally {
        archive.files.discardIncoming()
      }
    })
    bots.findMoves()
    void reviews.catchUp()
  }

  private discard(): void {
    this.inspected = null
    this.parts.archive.files.discardIncoming()
  }

  private async preview(path: string, controls: Controls): Promise<ImportPreview> {
    const { profile, settings, archive } = this.parts
    const histories = new IncomingHistories(archive.files, path)
    const reading = startStep(controls, 'reading', statSync(path, { throwIfNoEntry: false })?.size ?? 0)
    const head = await readExportStream(path, (game) => histories.addGame(game), reading)
    const read = readExport(head, settings.data.language)
    if ('problem' in read) throw new ImportRefused(read.problem)
    const { exported } = read
    const { data } = exported
    repair(data)
    await histories.finish(data, reading)

    const comparing = startStep(controls, 'comparing', entriesToCompare(profile.data, data))
    const additions = await previewAdditions(archive.files, structuredClone(profile.data), data, comparing)
    const bots = countWrites(await this.planBots(exported))
    const finished = await finishedIn(
      data,
      archive.files,
      tablesOf(profile.data).map(({ id }) => id),
      comparing,
    )
    const here = profile.data
    this.inspected = { ticket: newId(), exported, finished }
    return {
      ticket: this.inspected.ticket,
      fileName: basename(path),
      additions,
      finishedThere: dropFinishedTables(structuredClone(here), finished),
      incoming: data.players.map(countsOf),
      replaced: here.players.map(countsOf),
      miscounted: data.players.filter(isMiscounted).map(({ name }) => name),
      games: sumBy(historiesOf(data), ({ history }) => countEntries(history).games),
      brokenGames: histories.leftOut,
      settings: exported.settings !== undefined,
      lab: this.labChange(exported),
      bots,
      unfinished: countTableChanges(here, withTablesMerged(here, exported, finished)),
    }
  }

  private replace({ exported, finished }: Inspected, plans: BotPlans, backup: string): void {
    const { profile, settings, lab } = this.parts
    if (this.labChange(exported) === 'replaces-edits') lab.keepCopy('import')
    this.keepFiles(exported.data, backup)
    profile.change((data) => {
      for (const [game, plan] of plans) applyBotIds(exported.data, game, plan, data)
      Object.assign(data, withTablesMerged(data, exported, finished))
    })
    if (exported.settings) settings.change((data) => Object.assign(data, exported.settings))
    if (this.labChange(exported)) lab.change((data) => Object.assign(data, exported.lab))
  }

  private async add(
    { exported, finished }: Inspected,
    plans: BotPlans,
    backup: string,
    controls: Controls,
  ): Promise<void> {
    const { profile, archive } = this.parts
    await this.review(exported.data, controls)
    let before: Profile
    let merged: Profile
    // A bot's move may be saved meanwhile, and the merge is then made again.
    do {
      before = structuredClone(profile.data)
      merged = structuredClone(before)
      const file = structuredClone(exported.data)
      await this.review(merged, controls)
      for (const [game, plan] of plans) applyBotIds(file, game, plan, merged)
      const total = entriesToCompare(merged, file)
      await addPlayers(
        archive.files,
        merged,
        file,
        startStep(controls, 'comparing', total),
        startStep(controls, 'games', total),
      )
    } while (!isDeepStrictEqual(before, profile.data))
    dropFinishedTables(merged, finished)
    this.keepFiles(merged, backup)
    profile.change((data) => Object.assign(data, merged))
  }

  private async review(profile: Profile, controls: Controls): Promise<void> {
    const waiting = gamesAwaitingReview(profile)
    const task = startStep(controls, 'reviews', waiting.length)
    for (const game of waiting) {
      addReview(profile, game, (await this.parts.reviews.tryReview(game)) ?? { causes: null })
      await task.advance()
    }
  }

  /** The last step before the profile changes. Its backup is written again, since a move may have been saved meanwhile. */
  private keepFiles(next: Profile, backup: string): void {
    this.parts.profile.keepCopy('import', backup)
    this.parts.archive.files.keep(historiesOf(next).flatMap(({ history }) => history.parts))
  }

  private async planBots(exported: ExportFile): Promise<BotPlans> {
    const { bots, profile } = this.parts
    bots.findMoves()
    const plans: BotPlans = new Map()
    for (const game of GAME_IDS) plans.set(game, await planBots(bots.files, game, exported, profile.data))
    return plans
  }

  private async writeBots(plans: BotPlans, controls: Controls): Promise<void> {
    const { files } = this.parts.bots
    const task = startStep(controls, 'bots', countWrites(plans))
    for (const [game, { writes }] of plans) {
      for (const { name, source, replaces } of writes) {
        if (replaces) files.save(game, name, source, replaces)
        else files.add(game, name, source)
        await task.advance()
      }
    }
  }

  private labChange({ lab }: ExportFile): ImportPreview['lab'] {
    const { draft } = this.parts.lab.data
    if (!lab || isDeepStrictEqual(lab.draft, draft)) return null
    return isDeepStrictEqual(draft, labFormat.fresh().draft) ? 'replaces-default' : 'replaces-edits'
  }
}

/** An error of the file system means that the games could not be written. */
function asRefusal(error: unknown): unknown {
  return error instanceof Error && 'syscall' in error ? new Refusal('not-saved') : error
}
