<script lang="ts">
  import Controls from './Controls.svelte'
  import Convergence from './Convergence.svelte'
  import { simulator } from './simulator.svelte'
  import Totals from './Totals.svelte'
  import Wins from './Wins.svelte'

  const { run } = $derived(simulator)
</script>

<div>
  <Controls />
  <Totals {run} />
  <Convergence {run} />
  <Wins histogram={run?.totals?.histogram ?? []} />
</div>

<style>
  div {
    display: grid;
    grid-template: auto auto minmax(13rem, 3fr) minmax(9rem, 2fr) / minmax(0, 1fr);
    gap: 0.8rem;
  }
</style>
