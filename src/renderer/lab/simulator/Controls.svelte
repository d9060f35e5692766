<script lang="ts">
  import { t } from '../../locales'
  import { duration } from '../../locales/format'
  import { compact, SPIN_RANGE, validateField, validateSeed } from '../figures'
  import { lab } from '../lab.svelte'
  import RunField from '../RunField.svelte'
  import RunForm from '../RunForm.svelte'
  import { simulator, type SimulationRun } from './simulator.svelte'

  const PRESETS = [1e3, 1e6, 1e9]

  const { run, spins, seed } = $derived(simulator)
  const spinsProblem = $derived(validateField(spins, SPIN_RANGE))
  const seedProblem = $derived(validateSeed(seed))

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
</script>

<RunForm
  label={t.labSimulator.run}
  ready={!spinsProblem && !seedProblem}
  progress={simulator.progress}
  status={run ? status(run) : t.labSimulator.intro}
  seed={run?.totals?.seed}
  machine={run?.machine}
  onstart={() => simulator.start()}
  onstop={() => simulator.stop()}
>
  <RunField
    width={9.2}
    label={t.lab.spins}
    kind="whole"
    grouped
    value={spins}
    problem={spinsProblem}
    onchange={(entry) => (simulator.spins = entry)}
  />
  <div class="presets small">
    {#each PRESETS as preset (preset)}
      <button type="button" class="button ghost" onclick={() => (simulator.spins = preset)}>
        {compact(preset)}
      </button>
    {/each}
  </div>
  <RunField
    width={9.2}
    label={t.labSimulator.seed}
    kind="whole"
    placeholder={t.labSimulator.anySeed}
    value={seed}
    problem={seedProblem}
    onchange={(entry) => (simulator.seed = entry)}
  />
  <label>
    <span class="quiet small">{t.labSimulator.threads}</span>
    <select
      value={simulator.workers ?? lab.cores}
      onchange={(event) => (simulator.workers = Number(event.currentTarget.value))}
    >
      {#each { length: lab.cores }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
    </select>
  </label>
</RunForm>

<style>
  .presets {
    display: flex;
    gap: 0.25rem;
    margin: 1.48rem auto 0 0;

    .button {
      padding-inline: 0.7em;
      white-space: nowrap;
    }

    @container (width < 42rem) {
      display: none;
    }
  }
</style>
