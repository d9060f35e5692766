/** How near to the attacker's cards the pointer must be to say something of them, in card heights. */
const REACH = 0.35
/** A hand that rests on the mouse moves it by up to this many pixels. It is far less than from one card to the next. */
const JITTER = 10

/**
 * Follows what the screen could tell a hotseat defender of the attack. A pick by key shows nothing. But a pointer
 * that the attacker has moved to the hand may rest on the card, however the card is then picked.
 */
export class AttackSecrecy {
  /** Whether the attacker has shown a card: by pointing at the hand, or by going through it with the arrows. */
  isShowing = $state(false)
  /** What must happen before the defender may look: a click, which moves the pointer away, or any press. */
  handOver = $state<'click' | 'press' | null>(null)
  /** Null if it has not moved since the last defence, which everyone saw. */
  private pointer: { x: number; y: number } | null = null
  private travel = { x: 0, y: 0 }

  /** `isLaid` is for a table that opens with an attack laid, where nobody knows who is looking. */
  constructor(
    private readonly cardsOfMover: () => Element[],
    isLaid: boolean,
  ) {
    if (isLaid) this.handOver = 'press'
  }

  pointerMoved({ clientX: x, clientY: y, movementX, movementY }: PointerEvent): void {
    this.travel = { x: this.travel.x + movementX, y: this.travel.y + movementY }
    if (this.pointer || Math.hypot(this.travel.x, this.travel.y) > JITTER) this.pointer = { x, y }
    this.isShowing ||= this.isPointerAtHand()
  }

  /** Call when an attacker's turn begins, since the pointer may have come to the hand before it. */
  attackAwaited(): void {
    this.isShowing = this.isPointerAtHand()
  }

  attackPicked(byClick: boolean): void {
    this.handOver = byClick || this.isPointerAtHand() ? 'click' : null
  }

  defencePicked(): void {
    this.pointer = null
    this.travel = { x: 0, y: 0 }
  }

  private isPointerAtHand(): boolean {
    const { pointer } = this
    return this.cardsOfMover().some((card) => {
      const { left, right, top, bottom, height } = card.getBoundingClientRect()
      const reach = REACH * height
      return (
        pointer &&
        pointer.x > left - reach &&
        pointer.x < right + reach &&
        pointer.y > top - reach &&
        pointer.y < bottom + reach
      )
    })
  }
}
