<!-- @component The odds of each move, on request, and the round's review once it is over. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Advice } from '../../shared/blackjack/types'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { askAdvice } from '../table/coach'
  import type { TableController } from '../table/table-controller.svelte'
  import { useShortcuts } from '../ui/keys'
  import Odds from './Odds.svelte'
  import RoundReview from './RoundReview.svelte'
  import type { BlackjackScene } from './scene.svelte'

  interface Props {
    controller: TableController<'blackjack'>
    scene: BlackjackScene
    hotseat: boolean
  }

  const { controller, scene, hotseat }: Props = $props()

  let answer = $state.raw<{ stamp: string; advice: Advice }>()

  const { ending, seats, stamp } = $derived(controller.table)
  /** The odds give a hand away, so in hotseat they are as secret as the cards. */
  const askingSeat = $derived(
    hotseat && scene.peeked?.seat !== controller.seatToMove ? null : controller.seatToAdvise,
  )
  const advice = $derived(askingSeat !== null && answer?.stamp === stamp ? answer.advice : undefined)

  async function ask(): Promise<void> {
    if (askingSeat === null) return
    const { position } = controller
    answer = { stamp: position.stamp, advice: await askAdvice('blackjack', position, askingSeat) }
  }

  useShortcuts(() => ({ c: ask }))
  onMount(() => void call('coach:warm', { game: 'blackjack' }))
</script>

{#if ending && !ending.conceded}
  <RoundReview transcript={ending.transcript} {seats} />
{:else if controller.uncoachedPlayerName}
  <p class="quiet small">{t.table.withoutCoach(controller.uncoachedPlayerName)}</p>
{:else}
  <button class="button" aria-disabled={askingSeat === null} onclick={ask}>
    {t.blackjack.coach.ask} <kbd>C</kbd>
  </button>
  <div aria-live={hotseat ? 'off' : 'polite'}>
    {#if advice}
      <Odds {advice} />
      <p class="quiet small">{t.blackjack.coach.againstExpert}</p>
    {/if}
  </div>
  {#if !advice}<p class="hint quiet small">
      {hotseat ? t.blackjack.coach.peekFirst : t.blackjack.coach.askHint}
    </p>{/if}
{/if}

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }

  .hint {
    margin-top: -0.6rem;
  }
</style>
