<!-- @component Export, import and reset. -->
<script lang="ts">
  import { canDismiss } from '../../shared/platform/notices'
  import type { StatsPart } from '../../shared/stats/types'
  import type { ImportProblem } from '../../shared/transfer/types'
  import { activePlayer, appState } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { toast } from '../app/messages.svelte'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import ResetDialog from './ResetDialog.svelte'
  import { statsState } from './stats-state.svelte'
  import { transfer } from './transfer.svelte'

  let report = $state.raw<{ title: string; lines: string[] } | null>(null)
  let resetting = $state(false)
  const cannotSave = $derived(
    appState.notices.some((notice) => notice.file !== 'settings' && !canDismiss(notice)),
  )

  function explain(problem: ImportProblem): string {
    if (problem.reason === 'value') return t.statsData.value(problem.where)
    if (problem.reason === 'wallet') return t.statsData.wallet(problem.number)
    return { ...t.common.fileFailures, ...t.statsData.problems }[problem.reason]
  }

  async function exportAll(): Promise<void> {
    const { path, leftOut, unfinished } = await transfer.run('export', () => call('data:export'))
    toast(unfinished > 0 ? t.statsData.rescued(path, unfinished) : t.common.savedTo(path))
    if (leftOut.length > 0)
      report = { title: t.statsData.leftOut, lines: [t.statsData.leftOutNote, leftOut.join(', ')] }
  }

  async function inspect(): Promise<void> {
    const problem = await transfer.inspect()
    if (problem) report = { title: t.statsData.refused, lines: [explain(problem), t.statsData.unchanged] }
  }

  async function reset(parts: StatsPart[]): Promise<void> {
    await call('stats:reset', { parts })
    statsState.resets++
    toast(t.statsData.wasReset)
  }
</script>

<div class="actions">
  <button class="button" onclick={exportAll}>{t.statsData.export}</button>
  <p class="quiet small">
    {t.statsData.exportNote}
    {cannotSave ? t.statsData.withUnfinished : t.statsData.withoutUnfinished}
  </p>
  <button class="button" onclick={inspect}>{t.statsData.import}</button>
  <p class="quiet small">{t.statsData.importNote}</p>
  <button class="button" onclick={() => (resetting = true)}>{t.statsData.reset}</button>
  <p class="quiet small">{t.statsData.resetNote(activePlayer().name)}</p>
</div>

{#if resetting}<ResetDialog onconfirm={reset} onclose={() => (resetting = false)} />{/if}
{#if report}
  <Dialog title={report.title} onclose={() => (report = null)}>
    {#each report.lines as line (line)}<p class="selectable">{line}</p>{/each}
    {#snippet actions()}<button class="button" onclick={() => (report = null)}>
        {t.common.understood}
      </button>{/snippet}
  </Dialog>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem 1rem;
  }
</style>
