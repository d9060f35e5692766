// Positions every card of a scene. A card keeps its key from the hand to the pile, so that its move is
// animated.
import { SEATS, type Seat } from '../../shared/table/seats'
import type { SeatLabels } from '../table/seat-labels'
import { poseInFan, type Fan, type Pose } from '../ui/cards/pose'
import type { DuelScene, PlayedCard } from './scene.svelte'

export const CARD_POSITIONS = { attack: { x: -5.2, y: -3.1 }, defence: { x: 5.2, y: -3.1 } }
export const PILE = { x: 19.6, y: -3.1 }

const NEAR_HAND: Fan = { y: 13, scale: 0.92, width: 42, step: 4.5, curve: 0.36 }
const FAR_HAND: Fan = { y: -13.7, scale: 0.74, width: 36, step: 3.7, curve: -0.16 }
/** A person's, as large as the near one. */
const FAR_PERSON_HAND: Fan = { ...NEAR_HAND, y: -13.3, curve: 0 }
const FACE_DOWN_HAND: Fan = { y: -17.9, scale: 0.68, width: 16, step: 1.9, curve: -1.6 }
const DECK: Pose = { x: 0, y: -3.1, scale: 0.8 }
const DEAL_STAGGER_MS = 19
/** Older cards lie hidden under these. */
const ROUNDS_IN_PILE = 2

export interface PlacedCard {
  key: string
  card: number | null
  pose: Pose
  from?: Pose
  faceUp: boolean
  delay?: number
  /** The seat in whose open hand it lies. */
  holder?: Seat
}

/** In a solo game, the bot's hand is shown face down. */
export function isHandFaceDown(labels: SeatLabels, seat: Seat): boolean {
  return labels.mode === 'solo' && seat !== labels.you
}

function fanOf(labels: SeatLabels, seat: Seat): Fan {
  if (seat === labels.near) return NEAR_HAND
  if (labels.mode === 'hotseat') return FAR_PERSON_HAND
  return isHandFaceDown(labels, seat) ? FACE_DOWN_HAND : FAR_HAND
}

function placeHand(scene: DuelScene, labels: SeatLabels, seat: Seat): PlacedCard[] {
  const { view, played, phase } = scene
  const faceDown = isHandFaceDown(labels, seat)
  const laid = played.find((card) => card.seat === seat && card.round === view.rounds.length)
  // An open hand keeps a secret card until it is revealed: a gap would give it away.
  const cards = faceDown
    ? view.hands[seat].slice(laid ? 1 : 0)
    : view.hands[seat].filter((card) => card !== laid?.card)
  const dealing = phase === 'dealing' || phase === 'turning'
  return cards.map((card, index) => ({
    key: faceDown ? `back:${index}` : `${seat}:${card}`,
    card: faceDown ? null : card,
    pose: poseInFan(fanOf(labels, seat), index, cards.length),
    from: dealing ? DECK : undefined,
    delay: dealing ? (phase === 'dealing' ? 2 * index + seat : index) * DEAL_STAGGER_MS : 0,
    faceUp: !faceDown && phase !== 'dealing',
    holder: faceDown ? undefined : seat,
  }))
}

function poseInPlayArea({ phase, revealed }: DuelScene, role: PlayedCard['role']): Pose {
  const rest = {
    ...CARD_POSITIONS[role],
    angle: role === 'attack' ? -2 : 2,
    layer: role === 'attack' ? 41 : 40,
  }
  if (phase !== 'impact' || !revealed) return rest
  const landed = revealed.damage > 0
  if (role === 'attack')
    return landed ? { ...rest, x: -0.4, angle: 9, scale: 1.1 } : { ...rest, x: -6.6, angle: -11 }
  return landed ? { ...rest, x: 6.8, angle: 13, scale: 0.95 } : { ...rest, x: 4, angle: 0, scale: 1.12 }
}

function poseInPile({ role, round }: PlayedCard): Pose {
  const direction = role === 'attack' ? -1 : 1
  return {
    x: PILE.x + direction * 2,
    y: PILE.y,
    angle: direction * (round % 2 ? 7 : 2),
    scale: 0.56,
    layer: 20 + round,
  }
}

function placePlayed(scene: DuelScene, labels: SeatLabels, played: PlayedCard): PlacedCard {
  const { seat, round, role, card, secret } = played
  const current = round === scene.view.rounds.length
  const unseen = secret || isHandFaceDown(labels, seat)
  return {
    key: unseen ? `${role}:${round}` : `${seat}:${card}`,
    card,
    pose: current ? poseInPlayArea(scene, role) : poseInPile(played),
    // A hidden card always starts from the middle of the hand, so that its position gives nothing away.
    from: current && unseen ? poseInFan(fanOf(labels, seat), 0, 1) : undefined,
    faceUp: !current || scene.phase !== 'waiting',
  }
}

export function layOut(scene: DuelScene, labels: SeatLabels): PlacedCard[] {
  const recent = scene.played.filter(({ round }) => round >= scene.view.rounds.length - ROUNDS_IN_PILE)
  const cards = [
    ...SEATS.flatMap((seat) => placeHand(scene, labels, seat)),
    ...recent.map((played) => placePlayed(scene, labels, played)),
  ]
  // An element that is reordered in the document loses its transition, so the order is fixed.
  return cards.sort((a, b) => a.key.length - b.key.length || (a.key < b.key ? -1 : 1))
}
