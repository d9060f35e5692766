<!-- @component The replay of a finished round, with the coach's review of each person who played it. -->
<script lang="ts">
  import { people } from '../../shared/table/types'
  import type { PastGame } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Replay from '../table/Replay.svelte'
  import Panel from '../ui/Panel.svelte'
  import RoundReview from './RoundReview.svelte'
  import { blackjackTableUi } from './table-ui'

  const { past }: { past: PastGame } = $props()
</script>

<Replay ui={blackjackTableUi} {past}>
  {#if !past.conceded && people(past.seats).length > 0}
    <Panel title={t.table.coach}><RoundReview transcript={past.transcript} seats={past.seats} /></Panel>
  {/if}
</Replay>
