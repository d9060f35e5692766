import { GAME_SCHEMAS, type GameId } from '../../../shared/games'
import { Refusal } from '../../../shared/platform/refusal'
import type { Transcript } from '../../../shared/table/results'
import type { Frame } from '../../../shared/table/types'
import { gameOf } from '../../games'
import { Random } from '../../platform/random'
import type { Rules } from './rules'

export function rulesOf(game: GameId): Rules<GameId> {
  return gameOf(game).rules
}

/** Seeding takes longer than checking a game, and an import may check a million. */
const anyRandom = new Random()

/** Whether a deal is one that the game could have made. A list must be as long as any other, with no card twice. */
function isDeal(game: GameId, deal: Transcript['deal']): boolean {
  if (!GAME_SCHEMAS[game].deal.validate(deal)) return false
  const example = rulesOf(game).deal(anyRandom)
  if (!Array.isArray(deal) || !Array.isArray(example)) return true
  return deal.length === example.length && new Set(deal).size === deal.length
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
