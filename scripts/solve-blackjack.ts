// Rebuilds the tables of blackjack's Hard and Expert. The method is in docs/solving-blackjack.md.
import { writeFileSync } from 'node:fs'
import { equilibrium } from '../src/main/blackjack/engine/solver/equilibrium'
import { bestReply, edge, meeting } from '../src/main/blackjack/engine/solver/exact'
import { VALUES } from '../src/main/blackjack/engine/solver/hands'
import type { Plan, Strategy } from '../src/main/blackjack/engine/solver/plan'
import type { Sight } from '../src/main/blackjack/engine/solver/reply'
import { packTable, Table, TABLE_FILES } from '../src/main/blackjack/engine/tables'
import { resourcePath } from '../src/main/resources'

const ITERATIONS = 120

function solve(sight: Sight): Strategy {
  const plans: Plan[][] = [[], ...VALUES.map(() => [])]
  for (const up of VALUES) {
    console.error(`Solving the ${sight} view: up card ${up} of ${VALUES.length}`)
    for (const rivalUp of VALUES.filter((value) => value <= up)) {
      const [mine, theirs] = equilibrium(up, rivalUp, sight, ITERATIONS)
      plans[up][rivalUp] = mine
      plans[rivalUp][up] = theirs
    }
  }
  return (up, rivalUp) => plans[up][rivalUp]
}

/** Writes one table, and measures it as it will be read. */
function rebuild(sight: Sight): Strategy {
  const file = packTable(solve(sight))
  writeFileSync(resourcePath(TABLE_FILES[sight]), file)
  const { strategy } = new Table(file)
  const exploitability = edge(bestReply(strategy, sight)).toFixed(6)
  console.log(`${TABLE_FILES[sight]}: ${file.length} bytes, exploitable by ${exploitability} a round`)
  return strategy
}

const expert = rebuild('table')
const hard = rebuild('contest')
const [first] = meeting(expert, expert)
console.log(`The table game is worth ${(first.win - first.loss).toFixed(5)} to the first mover`)
console.log(`Expert gains ${edge(meeting(expert, hard)).toFixed(5)} a round against Hard`)
