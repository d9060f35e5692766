<script lang="ts">
  import type { DuelLeaks } from '../../../shared/duel/leaks'
  import { t } from '../../locales'
  import Accuracy from './Accuracy.svelte'
  import { summaryText } from './leaks-text'
  import Position from './Position.svelte'

  const { leaks, level }: { leaks: DuelLeaks; level: number } = $props()
</script>

<div>
  <p>{summaryText(leaks)}</p>
  {#if leaks.accuracy !== null}
    <svelte:element this={`h${level}`} class="title">{t.duelLeaks.byRound}</svelte:element>
    <Accuracy roles={leaks.roles} />
    <p class="quiet small">{t.duelLeaks.accuracyNote}</p>
    {#if leaks.positions.length > 0}
      <svelte:element this={`h${level}`} class="title">{t.duelLeaks.positions}</svelte:element>
      <p class="quiet small">{t.duelLeaks.costNote}</p>
      <ol>
        {#each leaks.positions as position, index (index)}<Position {position} />{/each}
      </ol>
    {:else}
      <p>{t.duelLeaks.noPositions}</p>
    {/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }

  .title {
    margin-top: 0.5rem;
    font-size: 1.05rem;
    break-after: avoid;
  }
</style>
