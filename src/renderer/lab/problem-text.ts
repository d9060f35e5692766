import type { ProblemCode, ProblemParams } from '../../shared/slots/machine'
import { t } from '../locales'

/** A `MachineProblem` without its path. */
export type FieldProblem = { [Code in ProblemCode]: { code: Code; params: ProblemParams[Code] } }[ProblemCode]

export function problemText<Code extends ProblemCode>(problem: {
  code: Code
  params: ProblemParams[Code]
}): string {
  return t.labProblems[problem.code](problem.params)
}
