import { onTestFinished } from 'vitest'
import { Archive } from '../../../src/main/archive/archive'
import { BotFiles } from '../../../src/main/arena/bot-files'
import { BotLibrary } from '../../../src/main/arena/bot-library'
import { Random } from '../../../src/main/platform/random'
import { routerOf } from '../../../src/main/platform/router'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { addPlayer } from '../../../src/main/players/players'
import { profileFormat } from '../../../src/main/players/profile'
import { tableHandlers } from '../../../src/main/table/handlers'
import { Opponents } from '../../../src/main/table/opponents'
import { ScriptSeats } from '../../../src/main/table/script-seats'
import { Tables } from '../../../src/main/table/tables'
import { tableTasks } from '../../../src/main/table/tasks'
import { tableCalls } from '../../../src/shared/table/calls'
import { scratchFolder } from '../../cli/parlour'
import { statsHooks } from '../stats/random-play'

/**
 * The tables behind the real router, saving to a real folder, with two players. Built-in bots think on this
 * thread, from fixed seeds, and `script` stands in for a user's bot, which needs no file unless `realFiles` is set.
 */
export function openParlour({ folder = scratchFolder(), script = {}, realFiles = false } = {}) {
  const profile = new StoredFile(folder, profileFormat('Player'), () => {})
  onTestFinished(() => profile.close())
  if (profile.data.players.length === 1) profile.change((data) => addPlayer(data, 'Bob', 'queen'))

  let seed = 0
  const thread = {
    call: async (task, input) => tableTasks[task](task === 'botMove' ? { ...input, seed: seed++ } : input),
  }
  const seat = { stop() {}, onResult: async () => null, ...script }
  const library = new BotLibrary(new BotFiles(folder), profile)
  const scripts = new ScriptSeats(
    realFiles ? library : { read: () => ({ ok: true, source: '' }) },
    async () => ({
      ok: true,
      seat,
    }),
  )
  const tables = new Tables(profile, new Opponents(thread, scripts), statsHooks(), new Random(1))
  const handlers = tableHandlers({ tables })

  const route = routerOf(tableCalls, handlers)
  const send = (name, input) => route(`table:${name}`, input)
  async function must(name, input) {
    const reply = await send(name, input)
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.refusal}`)
    return reply.value
  }
  const [ann, bob] = profile.data.players.map(({ id }) => ({ kind: 'person', id }))

  /** Starts a game, and gives the requests at its table, each aimed at the position as it stands. */
  async function sit(game, seats, { first = 0, length = null } = {}) {
    if (seats) await must('start', { game, setup: { seats, first, length } })
    const view = async () => (await must('open', { table: game })).table
    const at = async (more) => ({ table: game, stamp: (await view()).stamp, ...more })
    const act = async (name, more = {}) => must(name, await at(more))
    return {
      view,
      at,
      act,
      attempt: async (name, more = {}) => send(name, await at(more)),
      /** People make the last legal move: their highest card, or a stand. */
      async playOut() {
        for (let table = await view(); table.turn !== null; table = await view()) {
          if (table.seats[table.turn].kind !== 'person') await act('step')
          else await act('move', { seat: table.turn, move: table.legalMoves.at(-1) })
        }
        return view()
      },
    }
  }

  const archive = new Archive(folder, profile)
  return { folder, profile, archive, library, scripts, tables, send, must, sit, ann, bob }
}

export const bot = (id) => ({ kind: 'bot', id })
