import { expect, it } from 'vitest'
import { exactOdds } from '../../../src/main/slots/engine/odds'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { judgeRun } from '../../../src/shared/slots/odds'

const exact = exactOdds(DEFAULT_MACHINE).at(-1)

it.each([
  [1e8, 1.9, 'inside'],
  [1e8, -2, 'just-outside'],
  [1e8, 3.1, 'far-outside'],
  [1e8, -6.7, 'far-outside'],
  [100, 1, 'inside'],
  [100, 2.5, 'short-run'],
  [100, 6.7, 'short-run'],
])('a run of %d spins that ends %d standard errors from exact is %s', (spins, errors, verdict) => {
  const rtp = exact.rtp + (errors * exact.sd) / Math.sqrt(spins)
  expect(judgeRun(exact, { rtp, spins })).toEqual({ verdict, errors: expect.closeTo(Math.abs(errors)) })
})
