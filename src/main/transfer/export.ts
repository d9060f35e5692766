import { GAME_IDS } from '../../shared/games'
import { sumBy } from '../../shared/platform/collections'
import { MAX_EXPORT_BOTS, type ExportReport } from '../../shared/transfer/types'
import { historiesOf, withoutMissingParts } from '../archive/history'
import { encodeExport, portableSettings, type ExportFile } from './export-file'
import { exportChunks, MAX_HEAD_BYTES } from './export-stream'
import { unfinishedTables } from './import-tables'
import { startStep, type Controls, type TransferParts } from './steps'

/** The export never outgrows what an import takes: bots that would make it do so are left out, and named. */
export async function exportAll(
  { profile, settings, lab, bots, archive }: TransferParts,
  controls: Controls,
): Promise<{ chunks: AsyncIterable<string>; report: ExportReport }> {
  // Checking a long archive takes a while, so the page is told first.
  controls.onProgress?.({ step: 'games', done: 0, total: 0 })
  bots.findMoves()
  await archive.check()
  const isSaved = [profile, lab].map((file) => file.flush()).every(Boolean)
  // A copy, since play goes on while the export is written.
  const exported: ExportFile = structuredClone({
    data: profile.data,
    settings: portableSettings.parse(settings.data),
    lab: lab.data,
    rescue: isSaved ? undefined : true,
    bots: [],
  })
  for (const { player, game, history } of historiesOf(exported.data))
    player.histories[game] = withoutMissingParts(history)

  const leftOut: string[] = []
  let size = Buffer.byteLength(encodeExport(exported))
  for (const game of GAME_IDS) {
    for await (const [name, text] of bots.files.readAll(game)) {
      const source = bots.unsavedText(game, name) ?? (text.ok ? text.source : null)
      const grown = size + Buffer.byteLength(JSON.stringify({ game, name, source })) + 1
      if (source === null || grown > MAX_HEAD_BYTES || exported.bots.length === MAX_EXPORT_BOTS) {
        leftOut.push(name)
      } else {
        exported.bots.push({ game, name, source })
        size = grown
      }
    }
  }
  const unfinished = exported.rescue ? unfinishedTables(exported.data).length : 0
  const archived = sumBy(
    historiesOf(exported.data).flatMap(({ history }) => history.parts),
    ({ games }) => games,
  )
  const chunks = exportChunks(
    encodeExport(exported),
    exported.data,
    archive.files,
    startStep(controls, 'games', archived),
  )
  return { chunks, report: { leftOut, unfinished } }
}
