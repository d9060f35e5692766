import type { DuelRound, DuelView } from '../../shared/duel/types'
import { other, type Seat } from '../../shared/table/seats'
import type { Frame } from '../../shared/table/types'
import type { Scene } from '../table/scene'
import { SOUNDS } from '../ui/cards/sounds'
import { wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'

export interface PlayedCard {
  seat: Seat
  round: number
  role: 'attack' | 'defence'
  card: number | null
  /** Whether it was played hidden from the viewer, and so did not start from its position in the hand. */
  secret: boolean
}

/** The animation phases of a deal and of a reveal, in order. */
export type Phase = 'dealing' | 'turning' | 'waiting' | 'flipped' | 'impact' | 'scoring'

function cardsOf({ attacker, attack, defence }: DuelRound, round: number): PlayedCard[] {
  return [
    { seat: attacker, round, role: 'attack', card: attack, secret: false },
    { seat: other(attacker), round, role: 'defence', card: defence, secret: false },
  ]
}

export class DuelScene implements Scene<'duel'> {
  view: DuelView
  played: PlayedCard[] = $state.raw([])
  phase: Phase = $state('waiting')
  /** Whose turn it is once the card in flight has landed. */
  nextTurn: Seat | null = $state(null)
  /** The round that is being revealed. */
  revealed: DuelRound | null = $state.raw(null)
  /** Counts the deals, so that each one gets new card elements. */
  deals = $state(0)

  constructor(view: DuelView) {
    this.view = $state.raw(view)
    this.show(view)
  }

  /** How many of the current round's two cards have left their hands. */
  get cardsInPlay(): number {
    return this.played.filter(({ round }) => round === this.view.rounds.length).length
  }

  show(view: DuelView): void {
    const { rounds, laid, attacker: seat, attack: card } = view
    const attack: PlayedCard = { seat, round: rounds.length, role: 'attack', card, secret: card === null }
    this.played = [...rounds.flatMap(cardsOf), ...(laid ? [attack] : [])]
    this.setView(view)
  }

  async deal(view: DuelView): Promise<void> {
    this.show(view)
    this.deals++
    this.phase = 'dealing'
    play(SOUNDS.deal)
    await wait(800)
    this.phase = 'turning'
    play(SOUNDS.flip)
    await wait(600)
    this.phase = 'waiting'
  }

  async play({ events, view }: Frame<'duel'>): Promise<void> {
    this.nextTurn = view.turn
    for (const event of events) {
      if (event.type === 'laid') await this.lay(event.seat, 'attack', event.card)
      else await this.reveal(event.round, view)
    }
    this.setView(view)
  }

  private setView(view: DuelView): void {
    this.view = view
    this.nextTurn = view.turn
    this.revealed = null
    this.phase = 'waiting'
  }

  private async lay(seat: Seat, role: PlayedCard['role'], card: number | null): Promise<void> {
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
    this.phase = 'flipped'
    play(SOUNDS.flip)
    await wait(620)
    this.revealed = round
    this.phase = 'impact'
    play(round.damage > 0 ? SOUNDS.hit : SOUNDS.block)
    await wait(600)
    this.phase = 'scoring'
    await wait(400)
    this.setView(after)
    await wait(250)
  }
}
