<!-- @component The shape that goes with a card's rating. It is drawn, since the bundled fonts have no star. -->
<script lang="ts" module>
  import type { Rating } from './advice-text'

  const STAR = 'M10 0l3 6.3 7 .9-5.1 4.8 1.3 7L10 15.6 3.8 19l1.3-7L0 7.2l7-.9z'
  const DOWN = 'M3 5h14l-7 11z'
  const PATHS: Record<Rating, string> = {
    advised: STAR,
    wins: STAR,
    fine: 'M2 10.5l2-2 4 4L16 4l2 2L8 16.5z',
    weak: DOWN,
    risky: DOWN,
    bad: 'M3.5 5.5l2-2L10 8l4.5-4.5 2 2L12 10l4.5 4.5-2 2L10 12l-4.5 4.5-2-2L8 10z',
  }
</script>

<script lang="ts">
  const { rating }: { rating: Rating } = $props()
</script>

<svg viewBox="0 0 20 19" aria-hidden="true"><path d={PATHS[rating]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
  }
</style>
