import { Curves, type CurveMemory } from './engine/solver/curves'
import { eachCanonicalPair, type Hand } from './engine/solver/hands'
import { Solver } from './engine/solver/solver'

/** Some hands of one size. Every smaller pair of hands must be in the memory already. */
interface Batch {
  memory: CurveMemory
  cards: number
  attackers: readonly Hand[]
}

export const solverTasks = {
  /** Solves every pair in which one of the hands attacks. */
  solve({ memory, cards, attackers }: Batch): void {
    const solver = new Solver(new Curves(memory))
    eachCanonicalPair(attackers, cards, (attacker, defender) => solver.value(attacker, defender, 0))
  },
}
