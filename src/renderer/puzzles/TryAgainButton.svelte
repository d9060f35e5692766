<!-- @component For a review: opens the game's worst choice as a puzzle. It shows only if there was a costly one. -->
<script lang="ts">
  import type { Seat } from '../../shared/table/seats'
  import { call } from '../app/bridge'
  import type { PastGame } from '../app/navigation.svelte'
  import { t } from '../locales'
  import { firstClickOnly } from '../ui/keys'
  import { latest } from '../ui/latest.svelte'
  import { practise } from './selection.svelte'

  const { past, seat }: { past: PastGame; seat: Seat } = $props()

  const worst = latest(() => {
    const { game, transcript, seats } = past
    if (seats[seat].kind !== 'person') return Promise.resolve(null)
    return call('puzzles:worstChoice', { game, transcript, seats, seat })
  })
</script>

{#if worst.current}
  {const mistake = $derived(worst.current)}
  <button class="button" onclick={firstClickOnly(() => practise(past.game, mistake))}>
    {t.puzzles.tryWorstAgain}
  </button>
{/if}

<style>
  button {
    min-width: 100%;
  }
</style>
