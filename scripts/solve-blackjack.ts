// Rebuilds the strategies of blackjack's Hard and Expert. The method is in docs/solving-blackjack.md.
import { writeFileSync } from 'node:fs'
import { equilibrium } from '../src/main/blackjack/engine/solver/equilibrium'
import type { ViewKind } from '../src/main/blackjack/engine/solver/evaluation'
import { bestResponse, edge, headToHead } from '../src/main/blackjack/engine/solver/exact'
import { VALUES } from '../src/main/blackjack/engine/solver/hands'
import type { Policy, Strategy } from '../src/main/blackjack/engine/solver/policy'
import { packStrategy, StoredStrategy, STRATEGY_FILES } from '../src/main/blackjack/engine/stored-strategy'
import { resourcePath } from '../src/main/resources'

const ITERATIONS = 120

function solve(viewKind: ViewKind): Strategy {
  const policies: Policy[][] = [[], ...VALUES.map(() => [])]
  for (const up of VALUES) {
    console.error(`Solving the ${viewKind} view: up card ${up} of ${VALUES.length}`)
    for (const opponentUp of VALUES.filter((value) => value <= up)) {
      const [mine, theirs] = equilibrium(up, opponentUp, viewKind, ITERATIONS)
      policies[up][opponentUp] = mine
      policies[opponentUp][up] = theirs
    }
  }
  return (up, opponentUp) => policies[up][opponentUp]
}

/** Writes one strategy file, and measures the strategy after the file's rounding. */
function rebuild(viewKind: ViewKind): Strategy {
  const file = packStrategy(solve(viewKind))
  writeFileSync(resourcePath(STRATEGY_FILES[viewKind]), file)
  const { strategy } = new StoredStrategy(file)
  const exploitability = edge(bestResponse(strategy, viewKind)).toFixed(6)
  console.log(`${STRATEGY_FILES[viewKind]}: ${file.length} bytes, exploitable by ${exploitability} a round`)
  return strategy
}

const expert = rebuild('table')
const hard = rebuild('contest')
const [first] = headToHead(expert, expert)
console.log(`The table game is worth ${(first.wins - first.losses).toFixed(5)} to the first mover`)
console.log(`Expert gains ${edge(headToHead(expert, hard)).toFixed(5)} a round against Hard`)
