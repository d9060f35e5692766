<!-- @component Stands in for a section that has nothing to show yet, and leads to the game that would fill it. -->
<script lang="ts">
  import type { StatsPart } from '../../shared/stats/types'
  import { GAME_IDS, isCardGame } from '../app/app-state.svelte'
  import { iconOf } from '../app/icons'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import Placeholder from './Placeholder.svelte'

  const { of }: { of: StatsPart | 'history' } = $props()
  const screen = $derived(of === 'history' ? GAME_IDS[0] : of)
  const { nothingYet, promise } = $derived(
    isCardGame(of)
      ? gameMessages(of).stats
      : { nothingYet: t.stats.nothingYet[of], promise: t.stats.promise[of] },
  )
</script>

<Placeholder icon={iconOf(of === 'history' ? 'stats' : of)} title={nothingYet} note={promise}>
  <button class="button primary large" onclick={() => navigation.go(screen)}>{t.stats.play}</button>
</Placeholder>
