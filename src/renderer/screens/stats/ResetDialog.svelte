<script lang="ts">
  import { PLACE_NAMES } from '../../../shared/places'
  import { STATS_PARTS, type StatsPart } from '../../../shared/stats'
  import { activePlayer } from '../../app/house.svelte'
  import { t as common } from '../../i18n/common'
  import { localised } from '../../i18n/language'
  import { t } from '../../i18n/stats-data'
  import Dialog from '../../ui/Dialog.svelte'

  const { onconfirm, onclose }: { onconfirm(parts: StatsPart[]): unknown; onclose(): void } = $props()

  let parts = $state<StatsPart[]>([])

  function confirm(): void {
    onconfirm($state.snapshot(parts))
    onclose()
  }
</script>

<Dialog title={t.resetTitle(activePlayer().name)} {onclose}>
  {#each STATS_PARTS as part (part)}
    <label>
      <input type="checkbox" value={part} bind:group={parts} />
      <span>{localised(PLACE_NAMES[part])}<br /><span class="quiet small">{t.parts[part]}</span></span>
    </label>
  {/each}
  <p class="quiet small">{t.resetKeeps} {t.backup}</p>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{common.cancel}</button>
    <button class="button danger" disabled={parts.length === 0} onclick={confirm}>{t.resetAction}</button>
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
