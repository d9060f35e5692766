<!-- @component One bot of a tournament: its place, its faults, its costliest habits, its matches and its code. -->
<script lang="ts">
  import type { DistinctFault } from '../../../shared/arena/contests'
  import { isForfeit } from '../../../shared/arena/types'
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf } from '../contest-text'
  import { edgeText, intervalText, signOf, toneOf, verdictText } from '../verdict-text'
  import Banner from './Banner.svelte'
  import Faults from './Faults.svelte'
  import Leaks from './Leaks.svelte'
  import { openReplay } from './replay'
  import type { ResultsView } from './results-view.svelte'
  import Source from './Source.svelte'

  const { results, contestant }: { results: ResultsView; contestant: number } = $props()
  const { summary } = $derived(results)
  const { id, game, contestants, standings, crossTable, identical } = $derived(summary)
  const { faults, botRef, builtIn } = $derived(contestants[contestant])
  const labels = $derived(contestants.map((each) => botLabelOf(game, each)))
  const { name } = $derived(labels[contestant])
  const row = $derived(standings.find((row) => row.contestant === contestant) ?? standings[0])
  const copies = $derived(
    identical.find((group) => group.includes(contestant))?.filter((other) => other !== contestant),
  )

  async function replay({ opponent, game: number }: DistinctFault): Promise<void> {
    const match = crossTable[contestant][opponent]?.match ?? 0
    await openReplay(summary, match, await call('arena:match', { id, match }), number)
  }
</script>

<Banner title={t.arena.placeOf(name, row.place, standings.length)} left={labels[contestant]}>
  <p>{t.arena.pointsAndEdge(row.points, edgeText(row.edge.value, row.edge))}</p>
  {#if copies}<p class="small">
      {t.arena.identicalTo(copies.map((copy) => labels[copy].name).join(', '))}
    </p>{/if}
</Banner>
{#if faults.length > 0}
  <Faults
    {faults}
    note={t.arena.faultsInAll(row.faults)}
    ongotoline={botRef ? (line) => arena.edit(botRef, line) : undefined}
    onreplay={replay}
  />
{/if}
<Leaks {results} {contestant} />
<Panel title={t.arena.itsMatches}>
  <div class="small">
    {#each standings as { contestant: opponent } (opponent)}
      {const cell = $derived(crossTable[contestant][opponent])}
      {#if cell}
        <button
          class={toneOf(cell)}
          title={t.arena.verdictWithInterval(
            verdictText(cell, name, labels[opponent].name),
            intervalText(cell.edge),
          )}
          data-focus="match {opponent}"
          onclick={() => results.openMatch([contestant, opponent])}
        >
          <span class="clipped"><Shortened text={labels[opponent].name} /></span>
          <b>{signOf(cell)} {isForfeit(cell) ? t.arena.forfeit : edgeText(cell.edge.value, cell.edge)}</b>
        </button>
      {/if}
    {/each}
  </div>
</Panel>
{#if builtIn === null}<Source {id} {contestant} faultyLines={faults.map(({ line }) => line)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: 0.3rem;
  }

  button {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border: var(--hair) solid transparent;
    border-radius: 0.4rem;
    background: var(--ground);

    &:hover {
      border-color: var(--tone);
    }
  }

  b {
    color: var(--tone);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
