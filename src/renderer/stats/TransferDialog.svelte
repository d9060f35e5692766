<!-- @component Holds play while an export or an import runs. -->
<script lang="ts">
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { firstClickOnly } from '../ui/keys'
  import Meter from '../ui/Meter.svelte'
  import { transfer, type RunningTransfer } from './transfer.svelte'

  const { kind, progress }: RunningTransfer = $props()
  const share = $derived(progress?.total ? progress.done / progress.total : 0)
  const status = $derived.by(() => {
    if (transfer.cancelling) return t.statsData.cancelling
    return progress?.total
      ? t.statsData.steps[progress.step](progress.done, progress.total)
      : t.statsData.preparing
  })
</script>

<Dialog title={t.statsData.running[kind]}>
  <div
    class="transfer"
    role="progressbar"
    aria-label={t.statsData.running[kind]}
    aria-valuenow={Math.round(100 * share)}
    aria-valuetext={status}
  >
    <Meter {share} colour="var(--gold)" />
    <p class="quiet">{status}</p>
  </div>
  {#snippet actions()}
    <button
      class="button"
      aria-disabled={transfer.cancelling}
      onclick={firstClickOnly(() => transfer.cancel())}
    >
      {t.common.cancel}
    </button>
  {/snippet}
</Dialog>

<style>
  .transfer {
    display: grid;
    gap: 0.8rem;
  }

  /* It holds play from the start, but shows only if the work lasts. */
  :global(dialog:has(> .transfer)),
  :global(dialog:has(> .transfer)::backdrop) {
    animation: var(--if-slow);
  }
</style>
