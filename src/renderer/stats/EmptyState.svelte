<!-- @component Stands in for a section that has nothing to show yet, and leads to the game that would fill it. -->
<script lang="ts">
  import type { StatsPart } from '../../shared/stats/types'
  import { GAME_IDS, isCardGame } from '../app/app-state.svelte'
  import { iconOf } from '../app/icons'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import Icon from '../ui/Icon.svelte'

  const { of }: { of: StatsPart | 'history' } = $props()
  const screen = $derived(of === 'history' ? GAME_IDS[0] : of)
  const { nothingYet, promise } = $derived(
    isCardGame(of)
      ? gameMessages(of).stats
      : { nothingYet: t.stats.nothingYet[of], promise: t.stats.promise[of] },
  )
</script>

<div>
  <Icon of={iconOf(of === 'history' ? 'stats' : of)} size={6} />
  <h2>{nothingYet}</h2>
  <p class="quiet">{promise}</p>
  <button class="button primary large" onclick={() => navigation.go(screen)}>{t.stats.play}</button>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    border-radius: var(--radius);
    background: radial-gradient(closest-side, var(--raised), var(--panel));
    text-align: center;
  }

  h2 {
    font-size: 1.7rem;
  }

  p {
    max-width: 26rem;
  }
</style>
