<!-- @component The graph of a review, and under each of its rounds a button with that round's grade. -->
<script lang="ts">
  import type { Review } from '../../../shared/duel/analysis'
  import { DUEL_CARDS } from '../../../shared/duel/types'
  import { t } from '../../locales'
  import type { Stepper } from '../../table/stepper.svelte'
  import ChancesGraph from './ChancesGraph.svelte'
  import { GRADES } from './format'

  const { label, review, stepper }: { label: string; review: Review; stepper: Stepper } = $props()
  const { chances, rounds } = $derived(review)
  const markers = $derived(
    rounds.flatMap(({ yours: { grade }, after }, index) =>
      grade === 'sound'
        ? []
        : [{ x: index + 1, y: after, label: t.duelReview.grades[grade], colour: GRADES[grade].colour }],
    ),
  )
</script>

<div class="graph">
  <ChancesGraph
    {label}
    {chances}
    {markers}
    selected={Math.min(stepper.at, rounds.length)}
    onselect={(round) => stepper.goTo(round)}
  />
</div>
<div class="rounds small" style:--rounds={DUEL_CARDS}>
  {#each rounds as { yours: { grade } }, index (index)}
    <button
      aria-label="{t.duelReview.round(index + 1)}: {t.duelReview.grades[grade]}"
      aria-current={stepper.at === index + 1}
      style:color={GRADES[grade].colour}
      onclick={() => stepper.goTo(index + 1)}
    >
      {GRADES[grade].mark || index + 1}
    </button>
  {/each}
</div>

<style>
  .graph {
    height: clamp(4rem, 100vh - 41rem, 9rem);
  }

  .rounds {
    display: grid;
    grid-template-columns: repeat(var(--rounds), minmax(0, 1fr));
    margin-top: -0.3rem;
  }

  button {
    border-radius: 0.3em;
    font-size: 0.92em;
    font-weight: 500;
    letter-spacing: -0.09em;

    &:hover,
    &[aria-current='true'] {
      background: var(--raised);
    }

    &[aria-current='true'] {
      box-shadow: inset 0 0 0 1px var(--gold);
    }
  }
</style>
