<!-- @component Stands in for a game that has been played, but not in the chosen period. -->
<script lang="ts">
  import Hourglass from '~icons/game-icons/sands-of-time'
  import type { Period } from '../../shared/stats/periods'
  import type { StatsPart } from '../../shared/stats/types'
  import { navigation } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Placeholder from './Placeholder.svelte'
  import { statsState } from './stats-state.svelte'

  /** `lifetime` is the count of all time, with its noun. */
  const { of, period, lifetime }: { of: StatsPart; period: Period; lifetime: string } = $props()
</script>

<Placeholder icon={Hourglass} title={t.stats.nothingIn(period)} note={t.stats.before(lifetime)}>
  <button class="button" onclick={() => (statsState.period = 'all')}>{t.stats.showAllTime}</button>
  <button class="button primary" onclick={() => navigation.go(of)}>{t.stats.play}</button>
</Placeholder>
