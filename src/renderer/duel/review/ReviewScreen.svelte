<!-- @component The review of a finished duel, round by round, on the same board as a live game. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Seat } from '../../../shared/table/seats'
  import { navigation, type PastGame } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import TryAgainButton from '../../puzzles/TryAgainButton.svelte'
  import FaultNote from '../../table/FaultNote.svelte'
  import { seatLabelsOf } from '../../table/seat-labels'
  import Felt from '../../ui/cards/Felt.svelte'
  import { firstClickOnly, useShortcuts } from '../../ui/keys'
  import Stage from '../../ui/Stage.svelte'
  import Board from '../Board.svelte'
  import AdviceTag from '../coach/AdviceTag.svelte'
  import { whoIs } from './format'
  import PastAdvice from './PastAdvice.svelte'
  import { reviewControllerFor, type ReviewController } from './review-controller.svelte'
  import ReviewPanels from './ReviewPanels.svelte'
  import Story from './Story.svelte'

  const { past }: { past: PastGame } = $props()

  let reviewController = $state.raw<ReviewController>()
  const labels = $derived({
    ...seatLabelsOf('duel', past.seats),
    mode: 'watch' as const,
    near: reviewController?.seat ?? 0,
  })

  function selectSeat(seat: Seat): void {
    if (reviewController) reviewController.seat = seat
  }

  onMount(async () => {
    reviewController = await reviewControllerFor(past)
  })

  useShortcuts(() => ({ Escape: () => navigation.back() }))
</script>

<Stage>
  <Felt busy={!reviewController}>
    {#if reviewController}
      {const { scene, seat, stepper, round } = $derived(reviewController)}
      {#if stepper.at === 0 && stepper.length > 0}<Story {reviewController} {labels} />{/if}
      <Board {scene} {labels}>
        {#snippet onCard(key)}
          {const advice = $derived(round?.yours.cards.find(({ card }) => key === `${seat}:${card}`))}
          {#if round && advice}
            {const { card: played, cards, reason } = $derived(round.yours)}
            {const isCovered = $derived(
              advice.card !== played && cards.some(({ card }) => card > advice.card && card !== played),
            )}
            <AdviceTag {advice} {reason} {isCovered} isSpoken />
          {/if}
        {/snippet}
      </Board>
      {#if round}<PastAdvice reason={round.yours.reason} who={whoIs(labels, seat)} />{/if}
    {/if}
  </Felt>

  {#snippet side()}
    <FaultNote {past} />
    {#if reviewController}<ReviewPanels {reviewController} {labels} onseat={selectSeat} />{/if}
  {/snippet}

  {#snippet actions()}
    {#if reviewController}<TryAgainButton {past} seat={reviewController.seat} />{/if}
    <button
      class="button primary"
      disabled={!reviewController}
      onclick={firstClickOnly(() => reviewController?.playOn())}
    >
      {t.duelReview.playOn}
    </button>
    <button class="button" aria-keyshortcuts="Escape" onclick={() => navigation.back()}>
      {t.common.back}
    </button>
  {/snippet}
</Stage>
