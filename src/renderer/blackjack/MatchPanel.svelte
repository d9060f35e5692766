<script lang="ts">
  import { other } from '../../shared/table/seats'
  import type { TableView } from '../../shared/table/types'
  import { t } from '../locales'
  import type { Cast } from '../table/seat-labels'
  import Meter from '../ui/Meter.svelte'
  import Panel from '../ui/Panel.svelte'

  const { table, cast }: { table: TableView<'blackjack'>; cast: Cast } = $props()
  const { wins, draws } = $derived(table.series)
  const played = $derived(wins[0] + wins[1] + draws)
  const round = $derived(table.ending ? played : played + 1)
  const rows = $derived([
    { name: cast.sitters[cast.near].name, count: wins[cast.near], colour: 'var(--gold)' },
    { name: cast.sitters[other(cast.near)].name, count: wins[other(cast.near)], colour: 'var(--defence)' },
    { name: t.blackjack.drawn, count: draws, colour: 'var(--quiet)' },
  ])
</script>

<Panel title={t.blackjack.round(round, table.length)}>
  {#each rows as { name, count, colour }, index (index)}
    <p>
      <span class="clipped">{name}</span>
      <Meter share={count / Math.max(1, table.length ?? played)} {colour} />
      <b>{count}</b>
    </p>
  {/each}
</Panel>

<style>
  p {
    display: grid;
    grid-template-columns: 5.5rem 1fr 1.6rem;
    align-items: center;
    gap: 0.5rem;
  }

  b {
    text-align: right;
  }
</style>
