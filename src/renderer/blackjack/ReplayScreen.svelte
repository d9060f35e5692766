<!-- @component A finished round, with the coach's word on the people who played it. -->
<script lang="ts">
  import { people } from '../../shared/table/types'
  import type { PastGame } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Replay from '../table/Replay.svelte'
  import Panel from '../ui/Panel.svelte'
  import { blackjackTableUi } from './table-ui'
  import Verdicts from './Verdicts.svelte'

  const { past }: { past: PastGame } = $props()
</script>

<Replay ui={blackjackTableUi} {past}>
  {#if !past.conceded && people(past.seats).length > 0}
    <Panel title={t.table.coach}><Verdicts transcript={past.transcript} seats={past.seats} /></Panel>
  {/if}
</Replay>
