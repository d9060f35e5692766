import { ROLES, type ReviewedChoice, type Role } from '../../../shared/duel/analysis'
import type { CostlyPosition, DuelLeaks, RoleAccuracy } from '../../../shared/duel/leaks'
import { DUEL_CARDS } from '../../../shared/duel/types'
import { groupBy, recordOf, sumBy } from '../../../shared/platform/collections'
import type { ReadResource } from '../../table/engine/bot'
import type { SeatedGame } from '../../table/engine/card-game'
import { replay } from '../../table/engine/rules'
import { accuracy, review } from './review'
import { roundStatesUpTo } from './round-states'
import { duel } from './rules'

const WORST_POSITIONS = 5
/** A cheaper card would show as costing 0.0. */
const MIN_COST = 0.05

type Position = Pick<CostlyPosition, 'round' | 'role' | 'hand' | 'opponentHand' | 'lead'>
type PlacedChoice = ReviewedChoice & { position: Position }

function choicesIn({ transcript, seat }: SeatedGame<'duel'>, readResource: ReadResource): PlacedChoice[] {
  const view = replay(duel, transcript)
  const roundStates = roundStatesUpTo(view, seat)
  // No opponent is named, so that every bot is held to strong play and none is excused a good read.
  return review(view, seat, null, readResource).rounds.map(({ yours }, index) => {
    const { mine, theirs, lead, attacking } = roundStates[index]
    const role = attacking ? 'attack' : 'defence'
    return { ...yours, position: { round: index + 1, role, hand: mine, opponentHand: theirs, lead } }
  })
}

function roleAccuracy(choices: readonly PlacedChoice[], role: Role): RoleAccuracy {
  const inRole = choices.filter(({ position }) => position.role === role)
  const byRound = groupBy(inRole, ({ position }) => position.round)
  return {
    overall: accuracy(inRole),
    rounds: Array.from({ length: DUEL_CARDS - 1 }, (_, index) => accuracy(byRound.get(index + 1) ?? [])),
  }
}

function totalCost({ cost, played }: CostlyPosition): number {
  return cost * played
}

/** Of the cards that were played in one position, the one that cost the most in all. */
function worstCard(choices: readonly PlacedChoice[]): CostlyPosition {
  const [{ position, cards }] = choices
  const strong = cards
    .filter(({ share }) => share > 0)
    .map(({ card, share }) => ({ card, share }))
    .sort((a, b) => b.share - a.share)
  return [...groupBy(choices, ({ card }) => card)]
    .map(([card, same]) => {
      return { ...position, card, strong, cost: same[0].cost, played: same.length, met: choices.length }
    })
    .reduce((worst, each) => (totalCost(each) > totalCost(worst) ? each : worst))
}

/** Reviews a bot's duels, and sums the reviews up. */
export function findLeaks(games: Iterable<SeatedGame<'duel'>>, readResource: ReadResource): DuelLeaks {
  const duels = Array.from(games, (game) => choicesIn(game, readResource))
  const choices = duels.flat()
  return {
    games: duels.length,
    accuracy: accuracy(choices),
    cost: sumBy(choices, ({ cost }) => cost / duels.length),
    roles: recordOf(ROLES, (role) => roleAccuracy(choices, role)),
    positions: [...groupBy(choices, ({ position }) => JSON.stringify(position)).values()]
      .map(worstCard)
      .filter(({ cost }) => cost >= MIN_COST)
      .sort((a, b) => totalCost(b) - totalCost(a))
      .slice(0, WORST_POSITIONS),
  }
}
