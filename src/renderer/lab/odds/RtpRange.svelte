<!-- @component The range that RTP stays in over a run of a chosen length. -->
<script lang="ts" module>
  import type { FieldValue } from '../../../shared/lab/draft'

  const CONFIDENCES = [0.95, 0.99] as const

  let spins = $state<FieldValue>(1_000_000)
  let confidence = $state<(typeof CONFIDENCES)[number]>(0.95)
</script>

<script lang="ts">
  import type { Machine } from '../../../shared/slots/machine'
  import { rtpRange, type Odds } from '../../../shared/slots/odds'
  import { isSkewedRun } from '../../../shared/slots/sessions'
  import { t } from '../../locales'
  import { percent } from '../../locales/format'
  import Choice from '../../ui/Choice.svelte'
  import Field from '../Field.svelte'
  import { share, SPIN_RANGE, validateField } from '../figures'
  import { sampledRuns } from '../sampled-runs.svelte'

  const { machine, odds }: { machine: Machine; odds?: Odds } = $props()

  const problem = $derived(validateField(spins, SPIN_RANGE))
  const count = $derived(Number(spins))
  const sampling = sampledRuns(() => ({ machine, odds, spins: problem ? 0 : count }))
  const { isNeeded: isSampled, runs: sampled } = $derived(sampling)
  const range = $derived(isSampled ? sampled?.ranges[confidence] : odds && rtpRange(odds, count, confidence))
</script>

<section aria-label={t.lab.rtpRange}>
  <div>
    <h2>{t.lab.rtpRange}</h2>
    <div class="controls small">
      <label>
        <span class="quiet">{t.lab.spins}</span>
        <Field
          label={t.lab.spins}
          kind="whole"
          grouped
          value={spins}
          {problem}
          onchange={(entry) => (spins = entry)}
        />
      </label>
      <Choice
        label={t.lab.confidence}
        options={CONFIDENCES.map((value) => ({ value, label: percent(value) }))}
        value={confidence}
        onchange={(value) => (confidence = value)}
      />
    </div>
  </div>
  {#if odds && !problem}
    <output>
      <span class="quiet small">{t.lab.rangeOver(percent(confidence))}</span>
      <span class="title">{range ? `${share(range.low)} – ${share(range.high)}` : t.lab.sampling}</span>
      {#if sampled}
        <span class="quiet small">{t.lab.sampledRange(sampled.runs, percent(sampled.aheadChance, 1))}</span>
      {:else if !isSampled && isSkewedRun(odds, count)}
        <span class="quiet small">{t.lab.roughRange}</span>
      {/if}
    </output>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.7rem 1rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  section > div {
    flex: none;
  }

  .controls {
    display: flex;
    align-items: start;
    gap: 0.8rem;
    margin-top: 0.4rem;
  }

  label {
    display: grid;
    grid-template-columns: auto 9rem;
    align-items: baseline;
    gap: 0.5rem;
  }

  output {
    display: grid;
    line-height: 1.25;
    text-align: right;
  }

  .title {
    color: var(--gold-light);
    font-size: 1.5rem;
  }
</style>
