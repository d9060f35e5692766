import type { Review, ReviewedRound } from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import type { Occupant } from '../../../shared/table/schemas'
import { other, pairFor, SEATS, type Pair, type Seat } from '../../../shared/table/seats'
import type { Frame } from '../../../shared/table/types'
import { appState } from '../../app/app-state.svelte'
import { call } from '../../app/bridge'
import type { PastGame } from '../../app/navigation.svelte'
import { askReview } from '../../table/coach'
import { practice } from '../../table/practice.svelte'
import { Stepper } from '../../table/stepper.svelte'
import { DuelScene } from '../scene.svelte'

const PAUSE_MS = 2000
const MOVES_A_ROUND = 2
const DEFAULT_OPPONENT: Occupant = { kind: 'bot', id: 'expert' }

/**
 * A duel under review. Step 0 is the whole duel, and step n has the cards of round n face up in the play
 * area. A duel that was resigned has one step more, for where it stopped.
 */
export class ReviewController {
  seat: Seat
  readonly scene: DuelScene
  readonly stepper: Stepper

  constructor(
    readonly past: PastGame,
    /** The table at the start and after each round. */
    private readonly views: readonly DuelView[],
    private readonly reviews: Pair<Review>,
  ) {
    const isPerson = (seat: Seat): boolean => past.seats[seat].kind === 'person'
    const own = SEATS.find((seat) => isPerson(seat) && past.seats[seat].id === appState.players.active)
    this.seat = $state(own ?? SEATS.find(isPerson) ?? 0)
    this.scene = new DuelScene(views[0])
    const rounds = views.length - 1
    const wasCutShort = rounds > 0 && views[rounds].turn !== null
    this.stepper = new Stepper(rounds + Number(wasCutShort), {
      pause: PAUSE_MS,
      show: (step) => this.showStep(step),
    })
  }

  get review(): Review {
    return this.reviews[this.seat]
  }

  /** The round on show, if the step is a round. */
  get round(): ReviewedRound | undefined {
    return this.review.rounds[this.stepper.at - 1]
  }

  get lastView(): DuelView {
    return this.views[this.views.length - 1]
  }

  /** Opens the practice table before the round on show, with the active player in the reviewed seat. */
  async playOn(): Promise<void> {
    const { seats, transcript } = this.past
    const opponent = seats[other(this.seat)]
    const isBuiltIn = opponent.kind === 'bot' && appState.games.duel.bots.some(({ id }) => id === opponent.id)
    const moves = transcript.moves.slice(0, Math.max(0, this.stepper.at - 1) * MOVES_A_ROUND)
    await practice.start({
      game: 'duel',
      seats: pairFor<Occupant>(
        this.seat,
        { kind: 'person', id: appState.players.active },
        isBuiltIn ? opponent : DEFAULT_OPPONENT,
      ),
      transcript: { ...transcript, moves },
    })
  }

  private showStep(step: number): void {
    const { scene, views } = this
    const before = views[Math.max(0, step - 1)]
    const after = step > 0 ? views.at(step) : undefined
    scene.show(after ?? before)
    if (!after) return
    // The round's cards stay played, but in the play area and not yet on the pile.
    scene.view = { ...before, penalties: after.penalties }
    scene.phase = 'flipped'
    scene.revealed = after.rounds[step - 1]
  }
}

async function load({ game, seats, transcript, conceded }: PastGame): Promise<ReviewController> {
  const past = $state.snapshot({ game, seats, transcript, conceded }) as PastGame
  const reviewFor = (seat: Seat): Promise<Review> => askReview('duel', past, seat)
  const [{ frames }, ...reviews] = await Promise.all([
    call('table:replay', { game, transcript: past.transcript, conceded: past.conceded }),
    reviewFor(0),
    reviewFor(1),
  ])
  const views = (frames as Frame<'duel'>[]).map(({ view }) => view).filter(({ laid }) => !laid)
  return new ReviewController(past, views, reviews)
}

const controllers = new WeakMap<PastGame, ReviewController>()

/** A player who comes back from practice finds the review as they left it. */
export async function reviewControllerFor(past: PastGame): Promise<ReviewController> {
  const controller = controllers.get(past) ?? (await load(past))
  controllers.set(past, controller)
  return controller
}
