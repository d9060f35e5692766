import { expect, test } from 'vitest'
import { timeAxis } from '../../src/renderer/stats/overview/time-axis'

const axisOf = (...times) => timeAxis(times.map((time) => new Date(time).getTime()))
const marksOf = (axis, count) => axis.marks(count).map(axis.format)

test.each([3, 4, 5, 6, 7, 8])('with room for %i marks, an axis names its year or its day', (count) => {
  expect(marksOf(axisOf('2025-01-04T12:00', '2027-01-04T12:00'), count)).toContain('2026')
  expect(marksOf(axisOf('2026-03-04T19:10', '2026-03-05T09:00'), count)).toContain('Mar 5')
})

test('an axis within one day has that day as its title', () => {
  expect(axisOf('2026-03-04T12:02').title).toBe('Mar 4, 2026')
  expect(axisOf('2026-03-04T12:02', '2026-03-06T12:02').title).toBeUndefined()
})
