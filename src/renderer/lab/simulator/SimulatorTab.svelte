<script lang="ts">
  import Controls from './Controls.svelte'
  import Convergence from './Convergence.svelte'
  import { simulator } from './simulator.svelte'
  import Tail from './Tail.svelte'
  import Totals from './Totals.svelte'
  import Wins from './Wins.svelte'

  const { run } = $derived(simulator)
</script>

<div class="tab">
  <Controls />
  <Totals {run} />
  <Convergence {run} />
  <div class="wins"><Wins totals={run?.totals} /><Tail {run} /></div>
</div>

<style>
  .tab {
    display: grid;
    grid-template: auto auto minmax(12rem, 1fr) auto / minmax(0, 1fr);
    gap: 0.8rem;
  }

  .wins {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15.5rem;
    gap: 0.8rem;
  }
</style>
