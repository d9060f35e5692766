import type { GameId, Transcript } from '../../shared/games'
import { Refusal } from '../../shared/refusal'
import type { Frame } from '../../shared/table'
import { GAMES } from '../games/catalogue'
import type { Game } from '../games/game'
import { Random } from '../games/random'

export function rulesOf(game: GameId): Game<GameId> {
  return GAMES[game].rules
}

/** Whether a deal is one that the game could have made: as many cards as any other, and none twice. */
function isDeal(game: GameId, deal: Transcript['deal']): boolean {
  const example = rulesOf(game).deal(new Random())
  return deal?.length === example?.length && new Set(deal).size === new Set(example).size
}

/** The start and the state after each move; null if the transcript, which comes from outside, breaks a rule. */
function statesOf(game: GameId, { deal, first, moves }: Transcript): unknown[] | null {
  if (!isDeal(game, deal)) return null
  const rules = rulesOf(game)
  const states = [rules.start(deal, first)]
  for (const move of moves) {
    const state = states.at(-1)
    if (rules.turn(state) === null || !rules.legalMoves(state).includes(move)) return null
    states.push(rules.apply(state, move))
  }
  return states
}

export function isLegal(game: GameId, transcript: Transcript): boolean {
  return statesOf(game, transcript) !== null
}

export function framesOf(game: GameId, transcript: Transcript): Frame[] {
  const rules = rulesOf(game)
  const states = statesOf(game, transcript)
  if (!states) throw new Refusal('illegal')
  return states.map((state, index) => ({
    events: index === 0 ? [] : rules.events(states[index - 1], state, 'open'),
    view: rules.view(state, 'open'),
  }))
}
