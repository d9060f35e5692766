<script lang="ts">
  import type { StatsPart } from '../../shared/stats/types'
  import { activePlayer } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { STATS_PARTS } from './stats-state.svelte'

  const { onconfirm, onclose }: { onconfirm(parts: StatsPart[]): unknown; onclose(): void } = $props()

  let parts = $state<StatsPart[]>([])

  function confirm(): void {
    onconfirm($state.snapshot(parts))
    onclose()
  }
</script>

<Dialog title={t.statsData.resetTitle(activePlayer().name)} {onclose}>
  {#each STATS_PARTS as part (part)}
    <label>
      <input type="checkbox" value={part} bind:group={parts} />
      <span>
        {t.system.screens[part]}<br /><span class="quiet small">
          {part === 'slots' ? t.statsData.resetSlotsNote : gameMessages(part).stats.resetNote}
        </span>
      </span>
    </label>
  {/each}
  <p class="quiet small">{t.puzzles.resetNote} {t.statsData.resetKeeps} {t.statsData.backup}</p>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t.common.cancel}</button>
    <button class="button danger" disabled={parts.length === 0} onclick={confirm}>
      {t.statsData.resetAction}
    </button>
  {/snippet}
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    line-height: 1.3;
    cursor: pointer;
  }
</style>
