import type { DuelRound, DuelView } from '../../shared/duel/types'
import { other, type Seat } from '../../shared/table/seats'
import type { Frame } from '../../shared/table/types'
import type { Scene } from '../table/scene'
import { SOUNDS } from '../ui/cards/sounds'
import { wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'

/** A card that has been played. */
export interface Played {
  seat: Seat
  round: number
  role: 'attack' | 'defence'
  card: number | null
  /** Whether it was laid unseen, and so did not leave from its place in the hand. */
  secret: boolean
}

/** The steps of a deal and of a reveal, in order. */
export type Beat = 'dealing' | 'turning' | 'waiting' | 'flipped' | 'clash' | 'scoring'

function cardsOf({ attacker, attack, defence }: DuelRound, round: number): Played[] {
  return [
    { seat: attacker, round, role: 'attack', card: attack, secret: false },
    { seat: other(attacker), round, role: 'defence', card: defence, secret: false },
  ]
}

export class DuelScene implements Scene<'duel'> {
  view: DuelView
  played: Played[] = $state.raw([])
  beat: Beat = $state('waiting')
  /** Whose turn it is once the card in flight has landed. */
  nextTurn: Seat | null = $state(null)
  /** The round that is being revealed. */
  clash: DuelRound | null = $state.raw(null)
  /** Goes up with each deal, which brings a new set of cards. */
  deals = $state(0)

  constructor(view: DuelView) {
    this.view = $state.raw(view)
    this.show(view)
  }

  show(view: DuelView): void {
    const { rounds, laid, attacker: seat, attack: card } = view
    const attack: Played = { seat, round: rounds.length, role: 'attack', card, secret: card === null }
    this.played = [...rounds.flatMap(cardsOf), ...(laid ? [attack] : [])]
    this.settle(view)
  }

  async deal(view: DuelView): Promise<void> {
    this.show(view)
    this.deals++
    this.beat = 'dealing'
    play(SOUNDS.deal)
    await wait(800)
    this.beat = 'turning'
    play(SOUNDS.flip)
    await wait(600)
    this.beat = 'waiting'
  }

  async play({ events, view }: Frame<'duel'>): Promise<void> {
    this.nextTurn = view.turn
    for (const event of events) {
      if (event.type === 'laid') await this.lay(event.seat, 'attack', event.card)
      else await this.reveal(event.round, view)
    }
    this.settle(view)
  }

  private settle(view: DuelView): void {
    this.view = view
    this.nextTurn = view.turn
    this.clash = null
    this.beat = 'waiting'
  }

  private async lay(seat: Seat, role: Played['role'], card: number | null): Promise<void> {
    this.played = [
      ...this.played,
      { seat, round: this.view.rounds.length, role, card, secret: card === null },
    ]
    play(SOUNDS.slide)
    await wait(380)
  }

  private async reveal(round: DuelRound, after: DuelView): Promise<void> {
    await this.lay(other(round.attacker), 'defence', round.defence)
    this.played = this.played.map((played) => ({ ...played, card: played.card ?? round.attack }))
    this.beat = 'flipped'
    play(SOUNDS.flip)
    await wait(620)
    this.clash = round
    this.beat = 'clash'
    play(round.damage > 0 ? SOUNDS.hit : SOUNDS.block)
    await wait(600)
    this.beat = 'scoring'
    await wait(400)
    this.settle(after)
    await wait(250)
  }
}
