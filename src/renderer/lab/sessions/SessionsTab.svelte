<script lang="ts">
  import { HALF_WIDTHS } from '../../../shared/slots/odds'
  import { chanceError, PERCENTILES, type Spread } from '../../../shared/slots/sessions'
  import { t } from '../../locales'
  import { credits, number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import { NO_VALUE, share } from '../figures'
  import Tiles from '../Tiles.svelte'
  import Fan from './Fan.svelte'
  import { sampler } from './sessions.svelte'
  import SessionsForm from './SessionsForm.svelte'

  const { run } = $derived(sampler)
  const result = $derived(run?.result)

  function chanceTile(
    name: string,
    key: 'bustChance' | 'aheadChance',
  ): { name: string; value?: string; note?: string } {
    if (!run?.progress?.sessions) return { name }
    const { sessions, [key]: chance } = run.progress
    const margin = HALF_WIDTHS[0.95] * chanceError(chance, sessions)
    const note = margin > 0 ? t.labSessions.margin(share(margin)) : t.labSessions[chance ? 'inAll' : 'inNone']
    return { name, value: share(chance), note }
  }

  const tiles = $derived([
    chanceTile(t.labSessions.bust, 'bustChance'),
    chanceTile(t.labSessions.ahead, 'aheadChance'),
    {
      name: t.labSessions.medianLength,
      value: result && t.labSimulator.spinCount(result.length.p50),
      note:
        result &&
        (result.length.p50 === run?.plan.spins ? t.labSessions.lastsToTheEnd : t.labSessions.halfGoBust),
    },
    {
      name: t.labSessions.dryRun,
      value: result && t.labSimulator.spinCount(result.dryRun.p50),
      note: result && t.labSessions.withNoWin,
    },
  ])
</script>

{#snippet row(name: string, spread: Spread | undefined, format: (value: number) => string)}
  <tr>
    <th scope="row">{name}</th>
    {#each PERCENTILES as key (key)}<td>{spread ? format(spread[key]) : NO_VALUE}</td>{/each}
  </tr>
{/snippet}

<div>
  <SessionsForm />
  <Tiles {tiles} />
  <Fan {run} />
  <Panel title={t.labSessions.spread}>
    {#snippet extra()}<span class="quiet small">{t.labSessions.spreadNote}</span>{/snippet}
    <table class="figures">
      <thead>
        <tr>
          <td></td>
          {#each PERCENTILES as key (key)}<th>{t.labSessions.percentiles[key]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {@render row(t.labSessions.lengthRow, result?.length, (spins) => number(spins))}
        {@render row(t.labSessions.dryRunRow, result?.dryRun, (spins) => number(spins))}
        {@render row(t.labSessions.balanceRow, result?.endBalance, credits)}
      </tbody>
    </table>
  </Panel>
</div>

<style>
  div {
    display: grid;
    grid-template: auto auto minmax(13rem, 1fr) auto / minmax(0, 1fr);
    gap: 0.8rem;
  }

  table.figures :is(th, td) {
    padding-block: 0.15em;
  }
</style>
