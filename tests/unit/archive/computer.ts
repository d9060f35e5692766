// A data folder with all that reads and writes its finished games, and a quick way to play many.
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { playPool } from '../../../bench/lifetime'
import { labFormat } from '../../../src/main/lab/format'
import { Random } from '../../../src/main/platform/random'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { writeFileSafelyAsync } from '../../../src/main/platform/storage/write-file'
import { newId } from '../../../src/main/platform/ids'
import { RunningJobs } from '../../../src/main/platform/threads/running-jobs'
import { settingsFormat } from '../../../src/main/settings/format'
import { statsHandlers } from '../../../src/main/stats/handlers'
import { recordGame, recordMatch } from '../../../src/main/stats/record-results'
import { ReviewQueue } from '../../../src/main/stats/review-queue'
import { resigned, resultOf } from '../../../src/main/table/lifecycle'
import { tableTasks } from '../../../src/main/table/tasks'
import { exportAll } from '../../../src/main/transfer/export'
import { Importer } from '../../../src/main/transfer/importer'
import { scratchFile, scratchFolder } from '../../cli/parlour'
import { storedEntries } from '../../stored-games'
import { memoryProfile } from '../stats/random-play'
import { openParlour } from '../table/open-tables'

const reviewed = new Map()
/** Reviews each game once, however often it is played. */
const thread = {
  async call(task, input) {
    const key = JSON.stringify(input)
    if (!reviewed.has(key)) reviewed.set(key, tableTasks[task](input))
    return reviewed.get(key)
  },
}

let pool
/** Real games of both kinds. The second is between two people, and the last two were given up. */
function playedGames() {
  if (pool) return pool
  const games = ['duel', 'blackjack'].flatMap((game) =>
    playPool(memoryProfile().data, game, 12, new Random(3)),
  )
  games[1].seats = [games[1].seats[0], games[1].seats[0]]
  const givenUp = [games[0], games[12]].map((table) =>
    resigned({ ...table, verdict: null, transcript: { ...table.transcript, moves: [] } }, 0),
  )
  return (pool = [...games, ...givenUp])
}

export const stored = (data) => JSON.parse(JSON.stringify(data))

export function computer(folder?) {
  const parlour = openParlour({ folder, realFiles: true })
  const { profile, archive, library } = parlour
  const [lab, settings] = [labFormat, settingsFormat('en')].map(
    (format) => new StoredFile(parlour.folder, format, () => {}),
  )
  const reviews = new ReviewQueue(profile, thread, archive)
  onTestFinished(async () => {
    await reviews.catchUp()
    for (const file of [lab, settings]) file.close()
  })
  const parts = { profile, settings, lab, bots: library, archive, reviews }
  const importer = new Importer(parts)
  const dialogs = {
    async saveText(name, make) {
      const path = join(scratchFolder(), name)
      await writeFileSafelyAsync(path, await make())
      return path
    },
  }
  const handlers = statsHandlers({ ...parts, dialogs, jobs: new RunningJobs(), emit() {} })
  const inspect = (contents) => importer.inspect(scratchFile('export.json', contents))

  async function importPath(path, mode = 'replace') {
    const { preview, problem } = await importer.inspect(path)
    if (problem) throw new Error(JSON.stringify(problem))
    await importer.import(preview.ticket, mode)
    await reviews.catchUp()
    return preview
  }

  async function exportText() {
    const { chunks, report } = await exportAll(parts, {})
    let text = ''
    for await (const chunk of chunks) text += chunk
    return { text, report }
  }

  /** Finishes a game of the pool at each time, between the first two players or the first and a bot. */
  function play(games) {
    const people = profile.data.players.map(({ id }) => ({ kind: 'person', id }))
    profile.change((data) => {
      for (const { number, time } of games) {
        const played = playedGames()[number % playedGames().length]
        const seats = played.seats.map((seat, index) => (seat.kind === 'person' ? people[index] : seat))
        const table = { ...played, id: newId(), seats, match: { id: newId() } }
        recordGame(data, table, resultOf(table), time)
        if (table.verdict) recordMatch(data, table, table.verdict.winner, time)
      }
    })
  }

  return {
    ...parlour,
    ...parts,
    bots: library.files,
    importer,
    inspect,
    importPath,
    importText: (contents, mode?) => importPath(scratchFile('export.json', contents), mode),
    exportText,
    play,
    /** Plays that many games a minute apart, and archives them. */
    playFrom(time, count) {
      play(Array.from({ length: count }, (_, number) => ({ number, time: time + 60_000 * number })))
      return reviews.catchUp()
    },
    ask: (name, input?) => handlers[`stats:${name}`](input),
    entries: (game, player = 0) => storedEntries(parlour.folder, profile.data.players[player], game),
  }
}
