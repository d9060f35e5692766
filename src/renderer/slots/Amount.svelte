<!-- @component Credits that count up when they grow, and drop at once when they shrink. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { credits } from '../locales/format'
  import { isSkipping, pace } from '../ui/motion.svelte'

  interface Props {
    value: number
    /** Where the first count starts. */
    from?: number
    milliseconds?: number
  }

  const { value, from, milliseconds = 350 }: Props = $props()
  let shown = $state(untrack(() => from ?? value))

  /** The count is timed by an empty animation, so that skipping animations finishes it too. */
  function count(element: HTMLElement): (() => void) | void {
    const [start, end] = [untrack(() => shown), value]
    if (end <= start || isSkipping() || pace() === 0) return void (shown = end)
    const clock = element.animate(null, { duration: milliseconds * pace(), easing: 'ease-out' })
    let frame = requestAnimationFrame(function step() {
      const progress = clock.effect?.getComputedTiming().progress ?? 1
      shown = Math.round(start + (end - start) * progress)
      if (progress < 1) frame = requestAnimationFrame(step)
    })
    return () => cancelAnimationFrame(frame)
  }
</script>

<span {@attach count}>{credits(shown)}</span>
