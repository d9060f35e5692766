<!-- @component The story that a review opens with, over the empty play area. -->
<script lang="ts">
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import type { SeatLabels } from '../../table/seat-labels'
  import { firstClickOnly } from '../../ui/keys'
  import type { ReviewController } from './review-controller.svelte'
  import { storyOf } from './story-text'

  const { reviewController, labels }: { reviewController: ReviewController; labels: SeatLabels } = $props()
  const { review, seat, lastView, past, stepper } = $derived(reviewController)
  const sentences = $derived(
    storyOf(
      { review, seat, lastView, conceded: past.conceded, hasHeadStart: past.transcript.deal !== null },
      labels,
    ),
  )

  $effect(() => announce(sentences.join(' ')))
</script>

<section class="arrives" aria-label={t.duelReview.story.title}>
  <h2>{sentences[0]}</h2>
  <p>{sentences.slice(1).join(' ')}</p>
  {#if review.turningPoint}
    {const { round } = $derived(review.turningPoint)}
    <button class="button" onclick={firstClickOnly(() => stepper.goTo(round))}>
      {t.duelReview.story.show(round)}
    </button>
  {/if}
  <small class="quiet">{t.duelReview.stepHint}</small>
</section>

<style>
  section {
    position: absolute;
    top: calc(50% - 1.3em);
    left: 50%;
    z-index: 60;
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.6em;
    width: 43em;
    min-height: 17.2em;
    padding: 1em 2em;
    border: var(--hair) solid var(--gold-dark);
    border-radius: 1.2em;
    background: var(--panel);
    box-shadow: 0 0.6em 2.4em #000a;
    text-align: center;
    overflow-wrap: anywhere;
    transform: translate(-50%, -50%);
  }

  h2 {
    color: var(--gold-light);
    font-size: 1.6em;
  }

  p {
    font-size: 1.12em;
    line-height: 1.45;
    text-wrap: pretty;
  }

  small {
    font-size: max(11px, 0.8em);
  }
</style>
