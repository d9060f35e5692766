// Where every card of a scene lies. A card keeps its key from the hand to the pile, so it travels there.
import { SEATS, type Seat } from '../../shared/table/seats'
import type { SeatLabels } from '../table/seat-labels'
import { poseInFan, type Fan, type Pose } from '../ui/cards/pose'
import type { DuelScene, Played } from './scene.svelte'

export const SLOTS = { attack: { x: -5.2, y: -3.1 }, defence: { x: 5.2, y: -3.1 } }
export const PILE = { x: 19.6, y: -3.1 }

const NEAR_HAND: Fan = { y: 13, scale: 0.92, width: 42, step: 4.5, curve: 0.36 }
const FAR_HAND: Fan = { y: -13.7, scale: 0.74, width: 36, step: 3.7, curve: -0.16 }
const CLOSED_HAND: Fan = { y: -17.9, scale: 0.68, width: 16, step: 1.9, curve: -1.6 }
const DECK: Pose = { x: 0, y: -3.1, scale: 0.8 }
const DEAL_STAGGER_MS = 19
/** Older cards lie hidden under these. */
const ROUNDS_IN_PILE = 2

export interface Placed {
  key: string
  card: number | null
  pose: Pose
  from?: Pose
  faceUp: boolean
  delay?: number
  /** The seat in whose open hand it lies. */
  holder?: Seat
}

/** A lone person's opponent holds their cards backs out, as a real one would. */
export function isClosed(labels: SeatLabels, seat: Seat): boolean {
  return labels.mode === 'solo' && seat !== labels.you
}

function fanOf(labels: SeatLabels, seat: Seat): Fan {
  if (seat === labels.near) return NEAR_HAND
  return isClosed(labels, seat) ? CLOSED_HAND : FAR_HAND
}

function hand(scene: DuelScene, labels: SeatLabels, seat: Seat): Placed[] {
  const { view, played, beat } = scene
  const closed = isClosed(labels, seat)
  const laid = played.find((card) => card.seat === seat && card.round === view.rounds.length)
  // An open hand keeps a secret card until it is revealed: a gap would give it away.
  const cards = closed
    ? view.hands[seat].slice(laid ? 1 : 0)
    : view.hands[seat].filter((card) => card !== laid?.card)
  const dealing = beat === 'dealing' || beat === 'turning'
  return cards.map((card, index) => ({
    key: closed ? `back:${index}` : `${seat}:${card}`,
    card: closed ? null : card,
    pose: poseInFan(fanOf(labels, seat), index, cards.length),
    from: dealing ? DECK : undefined,
    delay: dealing ? (beat === 'dealing' ? 2 * index + seat : index) * DEAL_STAGGER_MS : 0,
    faceUp: !closed && beat !== 'dealing',
    holder: closed ? undefined : seat,
  }))
}

function poseInClash({ beat, clash }: DuelScene, role: Played['role']): Pose {
  const rest = { ...SLOTS[role], angle: role === 'attack' ? -2 : 2, layer: role === 'attack' ? 41 : 40 }
  if (beat !== 'clash' || !clash) return rest
  const landed = clash.damage > 0
  if (role === 'attack')
    return landed ? { ...rest, x: -0.4, angle: 9, scale: 1.1 } : { ...rest, x: -6.6, angle: -11 }
  return landed ? { ...rest, x: 6.8, angle: 13, scale: 0.95 } : { ...rest, x: 4, angle: 0, scale: 1.12 }
}

function poseInPile({ role, round }: Played): Pose {
  const side = role === 'attack' ? -1 : 1
  return {
    x: PILE.x + side * 2,
    y: PILE.y,
    angle: side * (round % 2 ? 7 : 2),
    scale: 0.56,
    layer: 20 + round,
  }
}

function placePlayed(scene: DuelScene, labels: SeatLabels, played: Played): Placed {
  const { seat, round, role, card, secret } = played
  const current = round === scene.view.rounds.length
  const unseen = secret || isClosed(labels, seat)
  return {
    key: unseen ? `${role}:${round}` : `${seat}:${card}`,
    card,
    pose: current ? poseInClash(scene, role) : poseInPile(played),
    // A card that nobody saw leave always comes from the middle of the hand.
    from: current && unseen ? poseInFan(fanOf(labels, seat), 0, 1) : undefined,
    faceUp: !current || scene.beat !== 'waiting',
  }
}

export function layOut(scene: DuelScene, labels: SeatLabels): Placed[] {
  const recent = scene.played.filter(({ round }) => round >= scene.view.rounds.length - ROUNDS_IN_PILE)
  const cards = [
    ...SEATS.flatMap((seat) => hand(scene, labels, seat)),
    ...recent.map((played) => placePlayed(scene, labels, played)),
  ]
  // An element that changes its place in the document loses its transition, so the order is fixed.
  return cards.sort((a, b) => a.key.length - b.key.length || (a.key < b.key ? -1 : 1))
}
