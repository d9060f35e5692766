<!-- @component What can be done with a whole contest: its report, its exports, and running it again. -->
<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import type { Input } from '../../../shared/contract'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { percent } from '../../locales/format'
  import Dialog from '../../ui/Dialog.svelte'
  import { firstClickOnly } from '../../ui/keys'
  import { arena } from '../arena.svelte'

  type Format = Input<'arena:export'>['as']

  const { summary }: { summary: ContestSummary } = $props()
  const { id, kind } = $derived(summary)
  const formats: Format[] = $derived(
    kind === 'match' ? ['matches', 'json'] : ['workbook', 'standings', 'matches', 'json'],
  )
  let dialog = $state<'export' | 'rerun' | null>(null)
  const onclose = (): void => void (dialog = null)

  async function save(as: Format): Promise<void> {
    onclose()
    toast(t.common.savedTo(await call('arena:export', { id, as })))
  }

  function toggleReport(): Promise<void> {
    return arena.reportProgress === null ? arena.writeReport(summary) : call('job:cancel', { name: 'report' })
  }

  function rerun(newSeed: boolean): Promise<void> {
    onclose()
    return arena.rerun(summary, newSeed)
  }
</script>

<button class="button slim" onclick={firstClickOnly(toggleReport)}>
  {arena.reportProgress === null ? t.arena.saveReport : t.arena.cancelReport(percent(arena.reportProgress))}
</button>
<button class="button ghost slim" onclick={() => (dialog = 'export')}>{t.arena.export}…</button>
{#if summary.saved}
  <button class="button ghost slim" onclick={() => (dialog = 'rerun')}>{t.arena.runAgain}…</button>
{/if}

{#if dialog === 'export'}
  <Dialog title={t.arena.export} {onclose}>
    <p>{t.arena.exportNote}</p>
    {#snippet actions()}
      {#each formats as as (as)}
        <button class="button" onclick={() => save(as)}>
          {kind === 'match' && as === 'matches' ? t.arena.exports.csv : t.arena.exports[as]}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{:else if dialog === 'rerun'}
  <Dialog title={t.arena.runAgain} {onclose}>
    <p>{t.arena.runAgainNote}</p>
    {#snippet actions()}
      <button class="button" onclick={() => rerun(false)}>{t.arena.sameSeed}</button>
      <button class="button" onclick={() => rerun(true)}>{t.arena.newSeed}</button>
    {/snippet}
  </Dialog>
{/if}
