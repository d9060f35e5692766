import { expect, test } from 'vitest'
import { restoredBounds } from '../../../src/main/platform/window-place'
import { largestZoom, SMALLEST_PAGE } from '../../../src/shared/app/window'

const FRAME = { width: 0, height: 30 }
const MAIN = { x: 0, y: 0, width: 1920, height: 1040 }
const LEFT = { x: -1600, y: 100, width: 1600, height: 860 }
/** 1366×768 at 150%, less a task bar. */
const LAPTOP = { x: 0, y: 0, width: 910, height: 472 }

test.each([
  ['is centred the first time', undefined, [MAIN, LEFT], [320, 105, 1280, 830]],
  ['keeps its place', { x: 40, y: 50 }, [MAIN, LEFT], [40, 50, 1280, 830]],
  ['keeps its place on a second screen', { x: -1500, y: 110 }, [MAIN, LEFT], [-1500, 110, 1280, 830]],
  ['is centred when that screen has gone', { x: -1500, y: 110 }, [MAIN], [320, 105, 1280, 830]],
  ['goes to the screen that has most of it', { x: -1000, y: 0 }, [MAIN, LEFT], [-1280, 100, 1280, 830]],
  ['comes back from over the edge', { x: 1900, y: -20 }, [MAIN], [640, 0, 1280, 830]],
  ['shrinks to a small screen, title bar included', { x: 300, y: 100 }, [LAPTOP], [0, 0, 910, 472]],
])('the window %s', (_, position, screens, [x, y, width, height]) => {
  const last = { width: 1280, height: 800, maximized: false, position }
  expect(restoredBounds(last, FRAME, screens)).toEqual({ x, y, width, height })
})

test('a window has room for a zoom that leaves the smallest layout whole', () => {
  expect(largestZoom(SMALLEST_PAGE)).toBe(1)
  expect(largestZoom({ width: 910, height: 462 })).toBeCloseTo(1.05)
  expect(largestZoom({ width: 1280, height: 800 })).toBeCloseTo(1.25)
  expect(largestZoom({ width: 3840, height: 2160 })).toBeCloseTo(1.389, 3)
})
