<script lang="ts">
  import { other } from '../../shared/table/seats'
  import type { TableView } from '../../shared/table/types'
  import { t } from '../locales'
  import type { SeatLabels } from '../table/seat-labels'
  import Meter from '../ui/Meter.svelte'
  import Panel from '../ui/Panel.svelte'
  import Shortened from '../ui/Shortened.svelte'

  const { table, labels }: { table: TableView<'blackjack'>; labels: SeatLabels } = $props()
  const { wins, draws } = $derived(table.series)
  const played = $derived(wins[0] + wins[1] + draws)
  const round = $derived(table.ending ? played : played + 1)
  const rows = $derived([
    { name: labels.occupants[labels.near].name, count: wins[labels.near], colour: 'var(--gold)' },
    {
      name: labels.occupants[other(labels.near)].name,
      count: wins[other(labels.near)],
      colour: 'var(--defence)',
    },
    { name: t.blackjack.drawn, count: draws, colour: 'var(--quiet)' },
  ])
</script>

<Panel title={t.blackjack.round(round, table.length)}>
  {#each rows as { name, count, colour }, index (index)}
    <p>
      <span class="clipped"><Shortened text={name} /></span>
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
