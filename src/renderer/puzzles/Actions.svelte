<!-- @component The buttons under the side panel: the rules, the chart, and the ways to go on. -->
<script lang="ts">
  import { call } from '../app/bridge'
  import { gameMessages, t } from '../locales'
  import Rules from '../table/Rules.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { firstClickOnly, useShortcuts } from '../ui/keys'
  import type { PuzzleController } from './puzzle-controller.svelte'
  import { selection } from './selection.svelte'

  const { controller }: { controller: PuzzleController } = $props()

  let dialog = $state<'rules' | 'chart' | null>(null)

  const { game, kind, ui } = $derived(controller)
  const puzzle = $derived(controller.shown?.puzzle)
  const mayLeave = $derived(puzzle && (puzzle.verdict || !puzzle.firstTry || kind === 'retry'))
  /** There is no other daily puzzle until tomorrow, so the rated ones come next. */
  const isTodays = $derived(puzzle?.date === controller.standing.today)

  function next(): void {
    if (isTodays) selection.kind = 'rated'
    else void controller.next()
  }

  const restart = (): void => void controller.restart()
  const close = (): void => void (dialog = null)

  useShortcuts(() =>
    controller.busy ? {} : { n: mayLeave ? next : undefined, r: puzzle?.verdict ? restart : undefined },
  )
</script>

{#if mayLeave}
  <button
    class={['button next', { primary: puzzle?.verdict }]}
    aria-keyshortcuts="N"
    onclick={firstClickOnly(next)}
  >
    {t.puzzles.next[kind === 'daily' && !isTodays ? 'today' : kind]} <kbd aria-hidden="true">N</kbd>
  </button>
{/if}
{#if puzzle?.verdict}
  <button class="button" aria-keyshortcuts="R" onclick={firstClickOnly(restart)}>{t.puzzles.again}</button>
{/if}
{#if ui.Chart}<button class="button" onclick={() => (dialog = 'chart')}>{t.puzzles.chart}</button>{/if}
<button class="button" onclick={() => (dialog = 'rules')}>{t.puzzles.rules}</button>

{#if dialog === 'rules'}
  <Dialog title={t.puzzles.rules} onclose={close}><Rules rules={gameMessages(game).rules} /></Dialog>
{:else if dialog === 'chart' && ui.Chart}
  <Dialog title={t.puzzles.chartTitle} width={36} onclose={close}>
    {#await call('puzzles:chart', { game })}
      <p class="quiet" role="status">{t.puzzles.chartWait}</p>
    {:then chart}
      {#if chart}<ui.Chart {chart} />{/if}
    {/await}
  </Dialog>
{/if}

<style>
  .next {
    min-width: 100%;
  }
</style>
