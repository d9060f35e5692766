import type { GameId } from '../../shared/games'
import { BEST_OF_LENGTHS } from '../../shared/table/results'
import type { Setup } from '../../shared/table/schemas'
import { people } from '../../shared/table/types'
import { gameOf } from '../games'

/** Drops the terms that do not fit the game or its seats. A best-of match and a head start are for two people. */
export function withFittingTerms(game: GameId, { headStart, ...setup }: Setup): Setup {
  const { matches, rules } = gameOf(game)
  const isHotseat = people(setup.seats).length === 2
  const isBestOf = isHotseat && BEST_OF_LENGTHS.some((length) => length === setup.length)
  return {
    ...setup,
    length: matches || isBestOf ? setup.length : null,
    ...(isHotseat && rules.headStartOf && headStart && { headStart }),
  }
}
