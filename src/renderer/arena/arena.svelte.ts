import type { BotMove } from '../../shared/arena/bot-files'
import { afterMove, type ContestOrder, type Entrant } from '../../shared/arena/contests'
import type { ArenaProgress } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import { GAME_IDS } from '../app/app-state.svelte'
import { call, on } from '../app/bridge'
import { announce, toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { t } from '../locales'
import { Ring } from './contest/ring.svelte'
import { headlineOf } from './wording'
import { Shelf } from './workshop/shelf.svelte'

/** Its bots are the simplest to write, so the Arena opens at it and lists it first. */
const FIRST_GAME: GameId = 'blackjack'
export const ARENA_GAMES = [FIRST_GAME, ...GAME_IDS.filter((game) => game !== FIRST_GAME)]

export type Running = ContestOrder & ArenaProgress

/** All that the Arena remembers while the user is elsewhere. */
class Arena {
  game = $state<GameId>(FIRST_GAME)
  view = $state<'workshop' | 'contest'>('workshop')
  /** One contest runs at a time. */
  running = $state.raw<Running | null>(null)
  readonly shelves = recordOf(GAME_IDS, (game) => new Shelf(game))
  readonly rings = recordOf(GAME_IDS, (game) => new Ring(game))
  /** The text that the user has been warned they would lose by closing the window. */
  private warnedOf: string | null = null

  get shelf(): Shelf {
    return this.shelves[this.game]
  }

  get ring(): Ring {
    return this.rings[this.game]
  }

  async play(order: ContestOrder): Promise<void> {
    if (this.running) return
    const [shelf, ring] = [this.shelves[order.game], this.rings[order.game]]
    this.running = {
      ...order,
      fraction: 0,
      scores: order.entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })),
    }
    try {
      // The files are what plays, so they must hold what the user sees.
      await shelf.flush()
      const stale = shelf.documents.find(
        ({ unsaved, name }) =>
          unsaved && order.entrants.some(({ kind, id }) => kind === 'own' && id === name),
      )
      if (stale?.unsaved) return toast(t.workshop.unsaved[stale.unsaved](stale.name))

      const result = await call('arena:contest', order)
      ring.obstacles = result.ok ? [] : result.obstacles
      if (result.ok) await ring.keep(result.summary)
      const news = result.ok ? headlineOf(result.summary) : t.arena.didNotStart
      if (navigation.screen === 'arena' && this.game === order.game) announce(news)
      else toast(t.arena.fromArena(news))
    } finally {
      this.running = null
    }
  }

  async edit(entrant: Entrant, line: number | null): Promise<void> {
    await this.shelf.show(entrant, line ?? 1)
    this.view = 'workshop'
  }

  /** Keeps everything on screen with a bot that has been renamed, deleted or restored. */
  follow(move: BotMove): void {
    this.shelves[move.game].follow(move)
    this.rings[move.game].follow(move)
    if (this.running?.game !== move.game) return
    this.running = {
      ...this.running,
      entrants: this.running.entrants.map((entrant) => afterMove(entrant, move)),
    }
  }

  /** Sends the last keystrokes off. Text that cannot be written holds the window open, once. */
  beforeClosing(event: BeforeUnloadEvent): void {
    const documents = Object.values(this.shelves).flatMap((shelf) => shelf.documents)
    for (const document of documents) void document.write()
    const stuck = documents.find(({ unsaved }) => unsaved)
    if (!stuck || stuck.text === this.warnedOf) return
    event.preventDefault()
    this.warnedOf = stuck.text
    this.game = stuck.game
    navigation.go('arena')
    void this.edit(stuck.entrant, null)
    toast(t.workshop.closeAgain)
  }
}

export const arena = new Arena()

on('arena:progress', (progress) => (arena.running &&= { ...arena.running, ...progress }))
on('arena:moved', (move) => arena.follow(move))
addEventListener('beforeunload', (event) => arena.beforeClosing(event))
