import type { BotMove } from '../../../shared/arena/bot-files'
import {
  withMovedId,
  type AddedEntry,
  type BotRef,
  type ContestHeading,
  type ContestResult,
  type RejectedEntry,
} from '../../../shared/arena/contests'
import type { GameId } from '../../../shared/games'
import { appState } from '../../app/app-state.svelte'
import { call } from '../../app/bridge'
import { ResultsView } from './results-view.svelte'

export type PlayedOrRejected = Exclude<ContestResult, { state: 'needs-consent' }>

/** One game's line-up, its saved contests, and the one that is open. */
export class ContestState {
  /** Null until the user chooses: the default is the open bot against `opponent`. */
  chosen = $state.raw<BotRef[] | null>(null)
  /** The files that have been added to the line-up. */
  entries = $state.raw<AddedEntry[]>([])
  /** The built-in bot that the workshop's trial is against. */
  opponent = $state('')
  gamesText = $state('')
  seedText = $state('')
  /** Null until the list has loaded. */
  saved = $state.raw<ContestHeading[] | null>(null)
  /** The contest on screen. Null shows the list of saved ones. */
  results = $state.raw<ResultsView | null>(null)
  /** The workshop's last trial. */
  trial = $state.raw<ResultsView | null>(null)
  /** Why the last contest did not start. */
  rejected = $state.raw<RejectedEntry[]>([])

  /** The ids of the built-in bots that may play, weakest first. */
  readonly levels: string[]

  constructor(private readonly game: GameId) {
    this.levels = appState.games[game].bots.filter((bot) => bot.contestant).map(({ id }) => id)
    this.opponent = this.levels[1] ?? this.levels[0]
  }

  /** New entries are ticked, in place of the default pair. */
  setEntries(entries: AddedEntry[]): void {
    const added = entries.filter(({ id }) => !this.entries.some((known) => known.id === id))
    if (added.length > 0) this.chosen = [...(this.chosen ?? []), ...added]
    this.entries = entries
  }

  /** Takes in what has been handed in since the folders were added. */
  async refreshEntries(): Promise<void> {
    if (this.entries.length > 0) this.setEntries(await call('arena:entries', { game: this.game }))
  }

  async clearEntries(): Promise<void> {
    await call('arena:clearEntries', { game: this.game })
    const rest = this.chosen?.filter(({ kind }) => kind !== 'entry') ?? []
    this.chosen = rest.length > 0 ? rest : null
    this.entries = []
  }

  async list(): Promise<void> {
    this.saved = await call('arena:contests', { game: this.game })
  }

  async open(id: string): Promise<void> {
    this.results = await ResultsView.of(await call('arena:summary', { id }))
  }

  async remove(id: string): Promise<void> {
    await call('arena:deleteContest', { id })
    if (this.results?.summary.id === id) this.results = null
    await this.list()
  }

  applyMove(move: BotMove): void {
    this.chosen &&= this.chosen.map((botRef) => withMovedId(botRef, move))
    this.rejected = this.rejected.map((entry) => ({
      ...entry,
      botRef: entry.botRef && withMovedId(entry.botRef, move),
    }))
    void this.results?.refresh()
    if (this.trial !== this.results) void this.trial?.refresh()
    if (this.saved) void this.list()
  }

  async addResult(result: PlayedOrRejected, isTrial: boolean): Promise<void> {
    this.rejected = result.state === 'rejected' ? result.rejected : []
    if (result.state === 'rejected') return
    const results = await ResultsView.of(result.summary)
    // The main process keeps only the last trial.
    if (!isTrial || (this.trial && this.results === this.trial)) this.results = results
    if (isTrial) this.trial = results
  }
}
