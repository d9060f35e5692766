<!-- @component Sets a simulation up, starts and stops it, and says how far it has come. -->
<script lang="ts">
  import { isSameDraft } from '../../../shared/lab/draft'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Field from '../Field.svelte'
  import { compact, SPIN_RANGE, validateField } from '../figures'
  import { lab } from '../lab.svelte'
  import { simulator, type SimulationRun } from './simulator.svelte'

  const PRESETS = [1e3, 1e6, 1e9]
  const SEED_RANGE = { least: 0, most: Number.MAX_SAFE_INTEGER, step: 1 }

  const { run, running, spins, seed } = $derived(simulator)
  const spinsProblem = $derived(validateField(spins, SPIN_RANGE))
  const seedProblem = $derived(seed === '' ? undefined : validateField(seed, SEED_RANGE))
  const ready = $derived(lab.oddsAreCurrent && !spinsProblem && !seedProblem)

  function duration(seconds: number): string {
    const [value, unit] = seconds < 100 ? [seconds, 'second'] : [seconds / 60, 'minute']
    return number(value, { style: 'unit', unit, maximumSignificantDigits: 2 })
  }

  function status({ state, spins, totals, seconds }: SimulationRun): string {
    if (!totals) return t.labSimulator.starting
    if (state === 'finished') return t.labSimulator.played(spins, duration(seconds))
    if (state === 'stopped') return t.labSimulator.stoppedAt(totals.spins)
    const speed = totals.spins / seconds
    const left = duration(Math.ceil((spins - totals.spins) / speed))
    return [
      t.labSimulator.progress(totals.spins, spins),
      t.labSimulator.speed(compact(speed)),
      t.labSimulator.left(left),
    ].join(' · ')
  }

  function start(event: SubmitEvent): void {
    event.preventDefault()
    if (ready && !running) void simulator.start()
  }

  function stop(event: MouseEvent): void {
    // The second click of a double click on Run is not meant for Stop.
    if (running && event.detail <= 1) void simulator.stop()
  }
</script>

<form aria-label={t.labSimulator.run} onsubmit={start}>
  <div class="fields">
    <label class="spins">
      <span class="quiet small">{t.lab.spins}</span>
      <Field
        label={t.lab.spins}
        kind="whole"
        grouped
        value={spins}
        problem={spinsProblem}
        onchange={(entry) => (simulator.spins = entry)}
      />
    </label>
    <div class="presets small">
      {#each PRESETS as preset (preset)}
        <button type="button" class="button ghost" onclick={() => (simulator.spins = preset)}>
          {compact(preset)}
        </button>
      {/each}
    </div>
    <label class="seed">
      <span class="quiet small">{t.labSimulator.seed}</span>
      <Field
        label={t.labSimulator.seed}
        kind="whole"
        placeholder={t.labSimulator.anySeed}
        value={seed}
        problem={seedProblem}
        onchange={(entry) => (simulator.seed = entry)}
      />
    </label>
    <label>
      <span class="quiet small">{t.labSimulator.threads}</span>
      <select
        value={simulator.workers ?? lab.cores}
        onchange={(event) => (simulator.workers = Number(event.currentTarget.value))}
      >
        {#each { length: lab.cores }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
      </select>
    </label>
    <!-- Enter in a field presses the form's submit button, so Stop must not be one. -->
    <button
      type={running ? 'button' : 'submit'}
      class={['button go', { primary: !running }]}
      disabled={!running && !ready}
      onclick={stop}
    >
      {running ? t.labSimulator.stop : t.labSimulator.start}
    </button>
  </div>
  <p class="quiet small" data-testid="run-status">
    {#if run}
      {status(run)}
      {#if run.totals && !running}· <span class="selectable">
          {t.labSimulator.seedWas(run.totals.seed)}
        </span>{/if}
      {#if !isSameDraft(run.machine, lab.draft)}· <em>{t.labSimulator.outdated}</em>{/if}
    {:else}
      {t.labSimulator.intro}
    {/if}
  </p>
  {#if run && running}<progress aria-label={t.labSimulator.run} max={run.spins} value={run.totals?.spins ?? 0}
    ></progress>{/if}
</form>

<style>
  form {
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
    align-items: start;
    gap: 0.7rem;
  }

  label {
    display: grid;
    grid-template: 1.4rem auto / minmax(0, 1fr);
  }

  .spins {
    flex: none;
    width: 9.2rem;
  }

  .seed {
    width: 10rem;
    min-width: 0;
    margin-left: auto;
  }

  .presets {
    display: flex;
    gap: 0.25rem;
    margin-top: 1.48rem;

    .button {
      padding-inline: 0.7em;
      white-space: nowrap;
    }
  }

  label:has(select) {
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
