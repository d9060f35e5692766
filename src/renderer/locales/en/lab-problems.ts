import type { ProblemCode, ProblemParams } from '../../../shared/slots/machine'
import { SYNTAX_CAUSES } from '../../../shared/slots/syntax-causes'
import { number } from '../format'

export const labProblems: { [Code in ProblemCode]: (params: ProblemParams[Code]) => string } = {
  'not-json': ({ cause, line, column }) =>
    `Not valid JSON at line ${line}, column ${column}: ${SYNTAX_CAUSES[cause]}`,
  'empty-file': () => 'There is nothing in it',
  missing: () => 'Missing',
  'unknown-key': ({ known }) => `An unknown key. The keys here are ${known}`,
  'repeated-key': () => 'Given twice; keep one',
  'wrong-type': ({ expected }) =>
    `Must be ${{ number: 'a number', string: 'text', object: 'an object', array: 'a list' }[expected]}`,
  'too-small': ({ least }) => (least === 0 ? 'Must not be negative' : `Must be at least ${number(least)}`),
  'too-big': ({ most }) => `Must be at most ${number(most)}`,
  'not-multiple': ({ step }) =>
    step === 1 ? 'Must be a whole number' : `Must be a multiple of ${number(step)}`,
  'too-long': ({ most }) => `Too long: the limit is ${number(most)}`,
  'ra-in-outer': () => 'Ra lands only in the middle column',
  'coin-in-middle': () => 'Coins land only in the outer columns',
  'no-weight': () => 'Needs a weight above 0',
  'no-bets': () => 'Needs at least one bet',
  'repeated-bet': ({ bet }) => `The bet ${number(bet)} is listed twice`,
}
