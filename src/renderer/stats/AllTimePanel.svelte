<!-- @component A panel of how things stand today, which says so while a shorter period is chosen. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import { statsState } from './stats-state.svelte'

  const { title, children }: { title: string; children: Snippet } = $props()
</script>

<Panel {title}>
  {#snippet extra()}
    {#if statsState.period !== 'all'}<span class="quiet small">{t.stats.periods.all}</span>{/if}
  {/snippet}
  {@render children()}
</Panel>

<style>
  span {
    line-height: 1;
    white-space: nowrap;
  }
</style>
