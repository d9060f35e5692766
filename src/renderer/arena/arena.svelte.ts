import type { BotMove } from '../../shared/arena/bot-files'
import { withMovedId, type BotRef, type ContestPlan } from '../../shared/arena/contests'
import type { ArenaProgress } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import { addTallies } from '../../shared/table/tally'
import { GAME_IDS } from '../app/app-state.svelte'
import { call, on } from '../app/bridge'
import { announce, toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { t } from '../locales'
import { ContestState } from './contest/contest-state.svelte'
import { headlineOf } from './contest-text'
import { BotListState } from './workshop/bot-list-state.svelte'

/** Its bots are the simplest to write, so the Arena opens at it and lists it first. */
const FIRST_GAME: GameId = 'blackjack'
export const ARENA_GAMES = [FIRST_GAME, ...GAME_IDS.filter((game) => game !== FIRST_GAME)]

export type ContestInProgress = ContestPlan & ArenaProgress

/** The Arena's state. It outlives the screen. */
class Arena {
  game = $state<GameId>(FIRST_GAME)
  view = $state<'workshop' | 'contest'>('workshop')
  /** One contest runs at a time. */
  running = $state.raw<ContestInProgress | null>(null)
  readonly botLists = recordOf(GAME_IDS, (game) => new BotListState(game))
  readonly contests = recordOf(GAME_IDS, (game) => new ContestState(game))
  /** The text that the user has been warned they would lose by closing the window. */
  private warnedText: string | null = null

  get botList(): BotListState {
    return this.botLists[this.game]
  }

  get contest(): ContestState {
    return this.contests[this.game]
  }

  async play(plan: ContestPlan): Promise<void> {
    if (this.running) return
    const [botList, contest] = [this.botLists[plan.game], this.contests[plan.game]]
    this.running = {
      ...plan,
      fraction: 0,
      scores: plan.botRefs.map(() => addTallies()),
    }
    try {
      // A contest reads the files, so pending edits must be saved first.
      await botList.flush()
      const unsaved = botList.documents.find(
        ({ saveError, name }) =>
          saveError && plan.botRefs.some(({ kind, id }) => kind === 'own' && id === name),
      )
      if (unsaved?.saveError) return toast(t.workshop.saveError[unsaved.saveError](unsaved.name))

      const result = await call('arena:contest', plan)
      contest.startProblems = result.ok ? [] : result.startProblems
      if (result.ok) await contest.addResults(result.summary)
      const headline = result.ok ? headlineOf(result.summary) : t.arena.didNotStart
      if (navigation.screen === 'arena' && this.game === plan.game) announce(headline)
      else toast(t.arena.fromArena(headline))
    } finally {
      this.running = null
    }
  }

  async edit(botRef: BotRef, line: number | null): Promise<void> {
    await this.botList.show(botRef, line ?? 1)
    this.view = 'workshop'
  }

  /** Updates every reference to a bot that has been renamed, deleted or restored. */
  applyMove(move: BotMove): void {
    this.botLists[move.game].applyMove(move)
    this.contests[move.game].applyMove(move)
    if (this.running?.game !== move.game) return
    this.running = {
      ...this.running,
      botRefs: this.running.botRefs.map((botRef) => withMovedId(botRef, move)),
    }
  }

  /** Saves pending edits. If a text cannot be saved, the first attempt to close is cancelled. */
  beforeClosing(event: BeforeUnloadEvent): void {
    const documents = Object.values(this.botLists).flatMap((botList) => botList.documents)
    for (const document of documents) void document.write()
    const unsaved = documents.find(({ saveError }) => saveError)
    if (!unsaved || unsaved.text === this.warnedText) return
    event.preventDefault()
    this.warnedText = unsaved.text
    this.game = unsaved.game
    navigation.go('arena')
    void this.edit(unsaved.botRef, null)
    toast(t.workshop.closeAgain)
  }
}

export const arena = new Arena()

on('arena:progress', (progress) => (arena.running &&= { ...arena.running, ...progress }))
on('arena:moved', (move) => arena.applyMove(move))
addEventListener('beforeunload', (event) => arena.beforeClosing(event))
