<!-- @component Every tab but the odds, with which the Lab opens. -->
<script lang="ts">
  import BetsEditor from './editor/BetsEditor.svelte'
  import CoinsEditor from './editor/CoinsEditor.svelte'
  import ReelsEditor from './editor/ReelsEditor.svelte'
  import { lab } from './lab.svelte'
  import SessionsTab from './sessions/SessionsTab.svelte'
  import SimulatorTab from './simulator/SimulatorTab.svelte'
</script>

{#if lab.tab === 'reels'}
  <ReelsEditor />
{:else if lab.tab === 'bets'}
  <div><CoinsEditor /><BetsEditor /></div>
{:else if lab.tab === 'simulator'}
  <SimulatorTab />
{:else}
  <SessionsTab />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    gap: 0.8rem;
  }
</style>
