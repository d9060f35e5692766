import type { GameId } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { PracticeRequest } from '../../shared/table/calls'
import type { TableId } from '../../shared/table/schemas'
import { appState } from '../app/app-state.svelte'
import { call } from '../app/bridge'
import { navigation } from '../app/navigation.svelte'

class Practice {
  /** A request that would replace a practice game under way. It waits here while the player is asked. */
  pending = $state.raw<PracticeRequest | null>(null)

  /** By player and game, so that a visit to another screen comes back to the same table. */
  private readonly lastShown: Record<string, TableId | undefined> = {}

  async start(request: PracticeRequest): Promise<void> {
    try {
      const { stamp } = await call('table:practise', request)
      if (request.transcript.moves.length === 0) navigation.undealt = stamp
      this.show(request)
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unfinished')) throw error
      this.pending = request
    }
  }

  /** The guide opens over its game's screen. Any other practice opens over the review that started it. */
  show({ game, guided }: PracticeRequest): void {
    this.pending = null
    if (guided) navigation.go(game)
    navigation.open({ to: 'practice', game })
  }

  showRealGame(game: GameId): void {
    this.setLastShown(game, game)
    navigation.go(game)
  }

  lastShownOf(game: GameId): TableId | undefined {
    return this.lastShown[`${appState.players.active} ${game}`]
  }

  setLastShown(game: GameId, table: TableId): void {
    this.lastShown[`${appState.players.active} ${game}`] = table
  }
}

export const practice = new Practice()
