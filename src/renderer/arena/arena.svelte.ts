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
import type { BotDocument } from './workshop/document.svelte'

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
  /** For each bot, the text that the user has been warned they would lose by closing the window. */
  private readonly warnedTexts = new WeakMap<BotDocument, string>()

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

  /** Saves pending edits. If a save has failed, closing is cancelled until the user has been warned of each edit. */
  beforeClosing(event: BeforeUnloadEvent): void {
    const documents = Object.values(this.botLists).flatMap((botList) => botList.documents)
    const unsaved = documents.filter(({ dirty }) => dirty)
    for (const document of unsaved) void document.write()
    const failed = unsaved.filter(({ saveError }) => saveError)
    if (failed.length === 0) return

    // An edit whose first save is still under way is likely to fail as the others did.
    if (unsaved.every((document) => this.warnedTexts.get(document) === document.text)) {
      for (const document of unsaved) void document.discardEdit()
      return
    }
    event.preventDefault()
    for (const document of failed) this.warnedTexts.set(document, document.text)
    this.game = failed[0].game
    navigation.go('arena')
    void this.edit(failed[0].botRef, null)
    const bots = unsaved.map(({ name, game }) => ({ name, game: t.system.screens[game] }))
    toast(bots.length === 1 ? t.workshop.closeAgain : t.workshop.closeAgainSeveral(bots))
  }
}

export const arena = new Arena()

on('arena:progress', (progress) => (arena.running &&= { ...arena.running, ...progress }))
on('arena:moved', (move) => arena.applyMove(move))
addEventListener('beforeunload', (event) => arena.beforeClosing(event))
