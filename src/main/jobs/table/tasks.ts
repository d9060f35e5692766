import type { GameId, Move, Transcript, View } from '../../../shared/games'
import type { Seat } from '../../../shared/seats'
import * as blackjackCoach from '../../games/blackjack/coach'
import { blackjack } from '../../games/blackjack/rules'
import type { BotKit, BotSpec } from '../../games/bot'
import { GAMES } from '../../games/catalogue'
import { advise } from '../../games/duel/coach'
import { review } from '../../games/duel/review'
import { duel } from '../../games/duel/rules'
import { replay } from '../../games/game'
import { Random } from '../../games/random'
import { readResource } from '../../resources'
import type { Thread } from '../thread'

const REHEARSALS = 6

interface Seated<G extends GameId> {
  seat: Seat
  view: View<G>
}

interface BotRequest extends Seated<GameId>, Pick<BotKit, 'habits' | 'strength' | 'inheritedMoves'> {
  game: GameId
  bot: string
  seed: number
}

interface Finished<G extends GameId> {
  seat: Seat
  transcript: Transcript<G>
}

/** The bot is made afresh for each move, so a restart or a crashed worker changes nothing in its play. */
function botMove({ game, bot, view, seed, ...kit }: BotRequest): Move<GameId> {
  const specs: readonly BotSpec<GameId>[] = GAMES[game].bots
  const spec = specs.find(({ id }) => id === bot)
  if (!spec) throw new Error(`There is no bot called ${bot}`)
  return spec.create({ ...kit, random: new Random(seed), readResource }).move(view)
}

/** The coach is several times slower until V8 has optimised it, so it rehearses on a few deals of its own. */
function warmBlackjackCoach(): void {
  const random = new Random()
  for (let rehearsal = 0; rehearsal < REHEARSALS; rehearsal++) {
    blackjackCoach.advise(blackjack.view(blackjack.start(blackjack.deal(random), 0), 0), 0, readResource)
  }
}

/** The thinking that a table needs done: bots' moves, advice and reviews. */
export const tableTasks = {
  botMove,
  warmBlackjackCoach,
  duelAdvice: ({ view, seat }: Seated<'duel'>) => advise(view, seat, readResource),
  /** `opponent` is a built-in bot's id, or null for anyone else. */
  duelReview: ({ transcript, seat, opponent }: Finished<'duel'> & { opponent: string | null }) =>
    review(duel.view(replay(duel, transcript), seat), seat, opponent, readResource),
  blackjackAdvice: ({ view, seat }: Seated<'blackjack'>) => blackjackCoach.advise(view, seat, readResource),
  blackjackReview: ({ transcript, seat }: Finished<'blackjack'>) =>
    blackjackCoach.review(transcript, seat, readResource),
}

export type TableThread = Pick<Thread<typeof tableTasks>, 'call'>
