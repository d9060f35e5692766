import type { BlackjackEvent, BlackjackView } from '../../shared/blackjack/types'
import { other, pairFor, type Seat } from '../../shared/table/seats'
import type { Frame } from '../../shared/table/types'
import type { Scene } from '../table/scene'
import { SOUNDS } from '../ui/cards/sounds'
import { wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'

export class BlackjackScene implements Scene<'blackjack'> {
  view: BlackjackView
  /** What a hotseat player sees while they choose to peek. */
  peeked: { seat: Seat; view: BlackjackView } | null = $state.raw(null)
  /** The event that is being animated. */
  event: BlackjackEvent | null = $state.raw(null)
  dealing = $state(false)
  /** Counts the deals, so that each one gets new card elements. */
  deals = $state(0)

  constructor(view: BlackjackView) {
    this.view = $state.raw(view)
  }

  show(view: BlackjackView): void {
    this.view = view
    this.event = null
    this.peeked = null
  }

  /** Cards move face down and turn over where they land. The totals show last. */
  async deal(view: BlackjackView): Promise<void> {
    this.show({ ...view, hands: [[], []], totals: [null, null] })
    this.deals++
    this.dealing = true
    for (const seat of [view.first, other(view.first), view.first, other(view.first)])
      await this.draw(seat, 170)
    await wait(220)
    await this.turnOver(view)
    this.dealing = false
    this.show(view)
  }

  async play({ events, view }: Frame<'blackjack'>): Promise<void> {
    this.peeked = null
    for (const event of events) {
      this.event = event
      if (event.type === 'hit') {
        await this.draw(event.seat, 380)
        // A card that busts turns over with the rest, at the `bust` event.
        if (event.card !== null && view.turn !== null) await this.turnOver(view)
      } else if (event.type === 'stood') {
        this.view = { ...this.view, stood: view.stood }
        play(SOUNDS.knock)
        await wait(450)
      } else {
        await this.turnOver(view)
        if (event.type === 'bust') play(SOUNDS.hit)
        this.view = { ...this.view, totals: view.totals, bust: view.bust }
        await wait(600)
      }
    }
    this.show(view)
  }

  private async draw(seat: Seat, milliseconds: number): Promise<void> {
    const { hands } = this.view
    this.view = { ...this.view, hands: pairFor(seat, [...hands[seat], null], hands[other(seat)]) }
    play(SOUNDS.slide)
    await wait(milliseconds)
  }

  private async turnOver({ hands }: BlackjackView): Promise<void> {
    this.view = { ...this.view, hands }
    play(SOUNDS.flip)
    await wait(400)
  }
}
