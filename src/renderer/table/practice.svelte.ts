import { Refusal } from '../../shared/platform/refusal'
import type { PracticeOrder } from '../../shared/table/calls'
import { call } from '../app/bridge'
import { navigation } from '../app/navigation.svelte'

class Practice {
  /** One that would replace a practice game under way, until the player has said whether it may. */
  pending = $state.raw<PracticeOrder | null>(null)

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
}

export const practice = new Practice()
