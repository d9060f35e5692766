<!-- @component The side panels of a review. -->
<script lang="ts">
  import { other, SEATS, type Pair, type Seat } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import { around } from '../../locales/format'
  import { concessionOf, type SeatLabels } from '../../table/seat-labels'
  import StepperControls from '../../table/StepperControls.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { chancesTitle, formatChances, whoIs } from './format'
  import type { ReviewController } from './review-controller.svelte'
  import RoundPanel from './RoundPanel.svelte'
  import SummaryPanel from './SummaryPanel.svelte'
  import Timeline from './Timeline.svelte'

  interface Props {
    reviewController: ReviewController
    labels: SeatLabels
    onseat(seat: Seat): void
  }

  const { reviewController, labels, onseat }: Props = $props()

  let showingHelp = $state(false)

  const { review, seat, stepper, past } = $derived(reviewController)
  const title = $derived(chancesTitle(labels, seat))
  const nameOf = (seat: Seat): string => whoIs(labels, seat) ?? t.duelReview.you
  const who = $derived(whoIs(labels, seat))
  const names: Pair<string> = $derived([nameOf(seat), nameOf(other(seat))])
</script>

<Panel title={labels.you === null ? t.duelReview.review : title}>
  {#snippet extra()}
    <button
      class="button ghost help"
      aria-label={t.duelReview.help}
      title={t.duelReview.help}
      onclick={() => (showingHelp = true)}
    >
      ?
    </button>
  {/snippet}
  {#if labels.you === null}
    <div class="seats small">
      <Choice
        label={t.duelReview.seatToReview}
        options={SEATS.map((value) => ({ value, label: nameOf(value) }))}
        value={seat}
        onchange={onseat}
      />
    </div>
  {/if}
  <Timeline label={title} {review} {stepper} />
  {#if stepper.length > 0}<StepperControls {stepper} />{/if}
</Panel>

{#if stepper.at > review.rounds.length || stepper.length === 0}
  <Panel title={t.duelReview.stopped}>
    {#if past.conceded}<p>{concessionOf(labels, past.conceded)}</p>{/if}
    {const [before, after] = $derived(around((chances) => t.duelReview.finalChances(title, chances)))}
    <p>{before}<b>{formatChances(review.totals.end)}</b>{after}</p>
    {#if stepper.length === 0}<p class="quiet small">{t.duelReview.noRounds}</p>{/if}
  </Panel>
{:else if stepper.at === 0}
  <SummaryPanel {review} {names} {who} onselect={(round) => stepper.goTo(round)} />
{:else}
  <RoundPanel title={t.duelReview.round(stepper.at)} round={review.rounds[stepper.at - 1]} {names} {who} />
{/if}

{#if showingHelp}
  <Dialog title={t.duelReview.help} width={40} onclose={() => (showingHelp = false)}>
    <dl>
      {#each t.duelReview.explained as [term, meaning] (term)}
        <dt class="title">{term}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .seats {
    display: grid;

    :global([role='radiogroup']) {
      grid-auto-columns: minmax(0, 1fr);
    }
  }

  .help {
    width: 1.9em;
    min-height: 1.9em;
    margin-block: -0.3em;
    padding: 0;
  }

  dl {
    display: grid;
    grid-template-columns: 7.5rem 1fr;
    align-items: baseline;
    gap: 0.7rem 1rem;
  }

  dt {
    color: var(--gold);
    font-size: 1.1rem;
  }
</style>
