<!-- @component Sets a run up, starts and stops it, and says how far it has come. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { isSameDraft } from '../../shared/lab/draft'
  import type { Machine } from '../../shared/slots/machine'
  import { t } from '../locales'
  import { lab } from './lab.svelte'

  interface Props {
    label: string
    /** The fields. */
    children: Snippet
    /** Whether every field is right. */
    ready: boolean
    /** The share of the run that is done, while it is running. */
    progress?: number
    status: string
    /** Those of the latest run. */
    seed?: number
    machine?: Machine
    onstart(): unknown
    onstop(): unknown
  }

  const { label, children, ready, progress, status, seed, machine, onstart, onstop }: Props = $props()

  const running = $derived(progress !== undefined)
  const canStart = $derived(ready && lab.oddsAreCurrent)

  function start(event: SubmitEvent): void {
    event.preventDefault()
    if (canStart && !running) onstart()
  }

  function stop(event: MouseEvent): void {
    // The second click of a double click on Run is not meant for Stop.
    if (running && event.detail <= 1) onstop()
  }
</script>

<form aria-label={label} onsubmit={start}>
  <div class="fields">
    {@render children()}
    <!-- Enter in a field presses the form's submit button, so Stop must not be one. -->
    <button
      type={running ? 'button' : 'submit'}
      class={['button go', { primary: !running }]}
      disabled={!running && !canStart}
      onclick={stop}
    >
      {running ? t.labSimulator.stop : t.labSimulator.start}
    </button>
  </div>
  <p class="quiet small" data-testid="run-status">
    {status}
    {#if seed !== undefined && !running}· <span class="selectable">{t.labSimulator.seedWas(seed)}</span>{/if}
    {#if machine && !isSameDraft(machine, lab.draft)}· <em>{t.labSimulator.outdated}</em>{/if}
  </p>
  {#if running}<progress aria-label={label} value={progress}></progress>{/if}
</form>

<style>
  form {
    container-type: inline-size;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.6rem 1rem 0.8rem;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--panel);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.3rem 0.7rem;
  }

  .fields :global(label) {
    display: grid;
    grid-template: 1.4rem auto / minmax(0, 1fr);
    min-width: 0;
  }

  .fields :global(label:has(select)) {
    flex: none;
  }

  .go {
    flex: none;
    width: 7.5rem;
    margin-top: 1.36rem;
  }

  em {
    color: var(--gold);
    font-style: normal;
  }

  progress {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: 0.3rem;
    appearance: none;

    &::-webkit-progress-bar {
      background: var(--line);
    }

    &::-webkit-progress-value {
      background: var(--gold);
    }
  }
</style>
