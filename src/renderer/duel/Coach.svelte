<!-- @component The duel's coach. It asks only after animations end, so it never shows a result early. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Seat } from '../../shared/table/seats'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import type { SeatLabels } from '../table/seat-labels'
  import type { TableController } from '../table/table-controller.svelte'
  import { latest } from '../ui/latest.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import { currentAdvice } from './coach/current-advice'
  import Why from './coach/Why.svelte'
  import ChancesGraph from './review/ChancesGraph.svelte'
  import { chancesTitle, formatChances } from './review/format'
  import type { DuelScene } from './scene.svelte'

  interface CoachAnswer {
    history: number[]
    seat: Seat
    /** The deal that it is about. */
    deal: number
  }

  const {
    scene,
    labels,
    controller,
  }: { scene: DuelScene; labels: SeatLabels; controller: TableController<'duel'> } = $props()

  const advising = $derived(!controller.watching && !controller.table.ending)
  const advice = $derived(currentAdvice(controller))

  async function ask(seat: Seat): Promise<CoachAnswer> {
    const deal = scene.deals
    const history = advice
      ? (await advice).history
      : await call('duel:chances', { ...controller.position, seat })
    return { seat, deal, history }
  }

  const answer = latest(() => {
    const seat = advising ? controller.seatToAdvise : labels.near
    return controller.busy || seat === null ? undefined : ask(seat)
  })
  const current = $derived(answer.current?.deal === scene.deals ? answer.current : undefined)
  const title = $derived(chancesTitle(labels, current?.seat ?? labels.near))
  const history = $derived(current?.history ?? [])

  onMount(() => void call('coach:warm', { game: 'duel' }))
</script>

{#if controller.uncoachedPlayerName}
  <p class="quiet small">{t.table.withoutCoach(controller.uncoachedPlayerName)}</p>
{:else}
  <p class="chances" title={t.duel.coach.bestPlay}>
    <span class="clipped"><Shortened text={title} /></span>
    <b class="title" data-testid="chances">{current ? formatChances(history[history.length - 1]) : '…'}</b>
  </p>
  <div class="graph">
    <ChancesGraph label={title} chances={history} selected={current && history.length - 1} />
  </div>
  {#if advising}
    <div class="why">
      {#await advice then shown}
        {#if shown?.reason}<Why cards={shown.cards} reason={shown.reason} />{/if}
      {/await}
    </div>
  {:else}
    <p class="quiet small">{t.duel.coach.bestPlay}</p>
  {/if}
{/if}

<style>
  .chances {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6rem;

    b {
      color: var(--gold);
      font-size: 1.4rem;
    }
  }

  /* The sentence comes and goes with each turn, and the log below must not jump. */
  .why {
    min-height: 9.6rem;
  }

  .graph {
    height: 4.2rem;
  }
</style>
