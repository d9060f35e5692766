import type { GameId } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { PracticeOrder } from '../../shared/table/calls'
import type { TableId } from '../../shared/table/schemas'
import { appState } from '../app/app-state.svelte'
import { call } from '../app/bridge'
import { navigation } from '../app/navigation.svelte'

class Practice {
  /** One that would replace a practice game under way, until the player has said whether it may. */
  pending = $state.raw<PracticeOrder | null>(null)

  /** By player and game, so that a visit to another screen comes back to the same table. */
  private readonly lastShown: Record<string, TableId | undefined> = {}

  async start(order: PracticeOrder): Promise<void> {
    try {
      const { stamp } = await call('table:practise', order)
      if (order.transcript.moves.length === 0) navigation.undealt = stamp
      this.show(order)
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unfinished')) throw error
      this.pending = order
    }
  }

  /** The guide opens at its game. Any other practice opens over the review that it came from. */
  show({ game, guided }: PracticeOrder): void {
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
