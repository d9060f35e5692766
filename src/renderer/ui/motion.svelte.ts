// One setting governs every animation: CSS reads it as --pace, and scripts go through this file.
import { tick } from 'svelte'
import { MediaQuery } from 'svelte/reactivity'

const SPEEDS = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 }

export const reducedMotion = new MediaQuery('(prefers-reduced-motion: reduce)')

export const animationSpeed = $state<{ current: keyof typeof SPEEDS }>({ current: 'normal' })
/** How much faster than usual two bots are being watched. */
export const tempo = $state({ current: 1 })

let running = 0
let skipping = false
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const waiting = new Set<() => void>()

function speedFactor(): number {
  return SPEEDS[animationSpeed.current] / tempo.current
}

/** The factor on the length of every movement. */
export function pace(): number {
  return reducedMotion.current ? 0 : speedFactor()
}

/** Whether an animation is being skipped, in which case its sounds would all play at once. */
export function isSkipping(): boolean {
  return skipping
}

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
  }
}

/** Runs an animation made of `wait`s and `animate`s. Any key or click skips to its end. */
export async function runAnimation(steps: () => Promise<void>): Promise<void> {
  running++
  try {
    await steps()
  } finally {
    if (skipping) void tick().then(finishAnimations)
    if (--running === 0) skipping = false
  }
}

export function skip(): void {
  if (running === 0) return
  skipping = true
  // The key or click must pass through the page first, or it would also make the next move.
  setTimeout(() => {
    finishAnimations()
    for (const wake of waiting) wake()
  })
}

/** A pause in an animation. Reduced motion keeps it, since things still need time to be read. */
export function wait(milliseconds: number): Promise<void> {
  const length = skipping ? 0 : milliseconds * speedFactor()
  if (length === 0) return tick()
  return new Promise((resolve) => {
    const timer = setTimeout(wake, length)
    function wake(): void {
      clearTimeout(timer)
      waiting.delete(wake)
      resolve()
    }
    waiting.add(wake)
  })
}

export function animate(
  element: Element,
  keyframes: Keyframe[],
  milliseconds: number,
  easing = 'ease-out',
): void {
  if (!skipping && pace() > 0) element.animate(keyframes, { duration: milliseconds * pace(), easing })
}

/** The CSS translation that takes one element's centre to another's. */
export function offset(from: Element, to: Element): string {
  const [a, b] = [from, to].map((element) => element.getBoundingClientRect())
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`
}
