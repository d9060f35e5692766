import type { Review } from '../../../shared/duel/analysis'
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
const STAND_IN: Occupant = { kind: 'bot', id: 'expert' }

/**
 * A duel under review. Step 0 is the whole duel, and step n has the cards of round n face up in the ring.
 * A duel that was given up has one step more, for where it stopped.
 */
export class Study {
  seat: Seat
  readonly scene: DuelScene
  readonly stepper: Stepper

  constructor(
    readonly past: PastGame,
    /** The table at the start and after each round. */
    private readonly views: readonly DuelView[],
    private readonly reviews: Pair<Review>,
  ) {
    const seated = (seat: Seat): boolean => past.seats[seat].kind === 'person'
    const own = SEATS.find((seat) => seated(seat) && past.seats[seat].id === appState.players.active)
    this.seat = $state(own ?? SEATS.find(seated) ?? 0)
    this.scene = new DuelScene(views[0])
    const rounds = views.length - 1
    const wasCutShort = rounds > 0 && views[rounds].turn !== null
    this.stepper = new Stepper(rounds + Number(wasCutShort), {
      pause: PAUSE_MS,
      show: (step) => this.lay(step),
    })
  }

  get review(): Review {
    return this.reviews[this.seat]
  }

  /** Opens the practice table before the round on show, with the active player in the reviewed seat. */
  async playOn(): Promise<void> {
    const { seats, transcript } = this.past
    const rival = seats[other(this.seat)]
    const isAtHand = rival.kind === 'bot' && appState.games.duel.bots.some(({ id }) => id === rival.id)
    const moves = transcript.moves.slice(0, Math.max(0, this.stepper.at - 1) * MOVES_A_ROUND)
    await practice.start({
      game: 'duel',
      seats: pairFor<Occupant>(
        this.seat,
        { kind: 'person', id: appState.players.active },
        isAtHand ? rival : STAND_IN,
      ),
      transcript: { ...transcript, moves },
    })
  }

  private lay(step: number): void {
    const { scene, views } = this
    const before = views[Math.max(0, step - 1)]
    const after = step > 0 ? views.at(step) : undefined
    scene.show(after ?? before)
    if (!after) return
    // The round's cards stay played, but in the ring and not yet on the pile.
    scene.view = { ...before, penalties: after.penalties }
    scene.beat = 'flipped'
    scene.clash = after.rounds[step - 1]
  }
}

async function load({ game, seats, transcript, conceded }: PastGame): Promise<Study> {
  const past = $state.snapshot({ game, seats, transcript, conceded }) as PastGame
  const reviewFor = (seat: Seat): Promise<Review> => askReview('duel', past, seat)
  const [{ frames }, ...reviews] = await Promise.all([
    call('table:replay', { game, transcript: past.transcript, conceded: past.conceded }),
    reviewFor(0),
    reviewFor(1),
  ])
  const views = (frames as Frame<'duel'>[]).map(({ view }) => view).filter(({ laid }) => !laid)
  return new Study(past, views, reviews)
}

const studies = new WeakMap<PastGame, Study>()

/** A player who comes back from practice finds the review as they left it. */
export async function studyOf(past: PastGame): Promise<Study> {
  const study = studies.get(past) ?? (await load(past))
  studies.set(past, study)
  return study
}
