<!-- @component Says, beside a replay, that a fault decided the game, whatever the cards show. -->
<script lang="ts">
  import { other } from '../../shared/table/seats'
  import type { PastGame } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import { seatLabelsOf } from './seat-labels'

  const { past }: { past: PastGame } = $props()
  const { occupants } = $derived(seatLabelsOf(past.game, past.seats))
</script>

{#if past.scored?.faulted.includes(true)}
  {const { winner } = $derived(past.scored.result)}
  <Panel title={t.arena.decidedByFault}>
    <p>
      {winner === null
        ? t.arena.bothFaulted
        : t.arena.wonByFault(occupants[winner].name, occupants[other(winner)].name)}
    </p>
  </Panel>
{/if}
