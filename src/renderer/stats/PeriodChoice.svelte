<script lang="ts">
  import { PERIODS } from '../../shared/stats/periods'
  import { t } from '../locales'
  import Choice from '../ui/Choice.svelte'
  import { statsState } from './stats-state.svelte'
</script>

<Choice
  label={t.stats.period}
  options={PERIODS.map((value) => ({ value, label: t.stats.periods[value] }))}
  value={statsState.period}
  onchange={(chosen) => (statsState.period = chosen)}
/>
