<!-- @component The side panels of a review. -->
<script lang="ts">
  import { other, SEATS, type Pair, type Seat } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import { concessionOf, type SeatLabels } from '../../table/seat-labels'
  import StepperControls from '../../table/StepperControls.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { asChances, chancesTitle } from './figures'
  import RoundNotes from './RoundNotes.svelte'
  import type { Study } from './study.svelte'
  import Summary from './Summary.svelte'
  import Timeline from './Timeline.svelte'

  interface Props {
    study: Study
    labels: SeatLabels
    onside(seat: Seat): void
  }

  const { study, labels, onside }: Props = $props()

  let helping = $state(false)

  const { review, seat, stepper, past } = $derived(study)
  const title = $derived(chancesTitle(labels, seat))
  const nameOf = (seat: Seat): string =>
    seat === labels.you ? t.duelReview.you : labels.occupants[seat].name
  const names: Pair<string> = $derived([nameOf(seat), nameOf(other(seat))])
</script>

<Panel title={labels.you === null ? t.duelReview.review : title}>
  {#snippet extra()}
    <button
      class="button ghost help"
      aria-label={t.duelReview.help}
      title={t.duelReview.help}
      onclick={() => (helping = true)}
    >
      ?
    </button>
  {/snippet}
  {#if labels.you === null}
    <div class="side small">
      <Choice
        label={t.duelReview.side}
        options={SEATS.map((value) => ({ value, label: nameOf(value) }))}
        value={seat}
        onchange={onside}
      />
    </div>
  {/if}
  <Timeline label={title} {review} {stepper} />
  {#if stepper.length > 0}<StepperControls {stepper} />{/if}
</Panel>

{#if stepper.at > review.rounds.length || stepper.length === 0}
  <Panel title={t.duelReview.stopped}>
    {#if past.conceded}<p>{concessionOf(labels, past.conceded)}</p>{/if}
    <p>{title} — <b>{asChances(review.totals.end)}</b></p>
    {#if stepper.length === 0}<p class="quiet small">{t.duelReview.noRounds}</p>{/if}
  </Panel>
{:else if stepper.at === 0}
  <Summary {review} {names} onselect={(round) => stepper.goTo(round)} />
{:else}
  <RoundNotes title={t.duelReview.round(stepper.at)} round={review.rounds[stepper.at - 1]} {names} />
{/if}

{#if helping}
  <Dialog title={t.duelReview.help} width={40} onclose={() => (helping = false)}>
    <dl>
      {#each t.duelReview.explained as [term, meaning] (term)}
        <dt class="title">{term}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .side {
    display: grid;

    :global(label) {
      flex-basis: 0;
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
