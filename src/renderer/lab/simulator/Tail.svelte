<!-- @component The large wins of a run, and the exact figures of the feature that pays most of them. -->
<script lang="ts">
  import { TAIL_WINS, tailOf } from '../../../shared/slots/simulation'
  import { t } from '../../locales'
  import { credits, fixed, number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import { NO_VALUE, oneIn } from '../figures'
  import { lab } from '../lab.svelte'
  import type { SimulationRun } from './simulator.svelte'

  const { run }: { run: SimulationRun | null } = $props()

  const totals = $derived(run?.totals)
  const exact = $derived(run?.exact ?? lab.odds)
  const tail = $derived(totals && tailOf(totals))
  const timesBet = (bets: number): string =>
    t.labSimulator.timesBet(number(bets, { maximumSignificantDigits: 3 }))
</script>

{#snippet row(name: string, value?: string | null, note?: string | null)}
  <div title={note}>
    <dt class="quiet">{name}</dt>
    <dd>{value ?? NO_VALUE}</dd>
  </div>
{/snippet}

<Panel title={t.labSimulator.tail}>
  {#snippet extra()}<span class="kind small">{t.lab.sampled}</span>{/snippet}
  <dl>
    {@render row(t.labSimulator.maxWin, totals && exact && timesBet(totals.maxWin / exact.bet))}
    {@render row(t.labSimulator.inCredits, totals && credits(totals.maxWin))}
    {#each TAIL_WINS as from, index (from)}
      {const seen = $derived(tail?.[index])}
      {@render row(
        t.labSimulator.atLeast(from),
        seen && (seen.count > 0 ? oneIn(seen.chance) : t.labSimulator.notSeen),
        seen && t.labSimulator.games(seen.count),
      )}
    {/each}
  </dl>
  <header>
    <h3>{t.lab.feature}</h3>
    <span class="kind small">{t.lab.exact}</span>
  </header>
  <dl>
    {@render row(
      t.labSimulator.meanLength,
      exact?.featureChance ? t.labSimulator.respins(fixed(exact.featureRespins, 2)) : null,
    )}
    {@render row(t.labSimulator.meanWin, exact?.featureChance ? timesBet(exact.featureWin) : null)}
  </dl>
</Panel>

<style>
  header,
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
  }

  div {
    flex-wrap: wrap;
    padding: 0.04em 0;
    border-top: var(--hair) solid var(--raised);
  }

  dd {
    margin-left: auto;
  }

  .kind {
    color: var(--defence);
  }
</style>
