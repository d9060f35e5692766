<!-- @component The duel's coach. It asks only after animations end, so it never shows a result early. -->
<script lang="ts">
  import type { Advice } from '../../shared/duel/analysis'
  import type { Seat } from '../../shared/table/seats'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { askAdvice } from '../table/coach'
  import type { SeatLabels } from '../table/seat-labels'
  import type { TableController } from '../table/table-controller.svelte'
  import { latest } from '../ui/latest.svelte'
  import ChancesGraph from './review/ChancesGraph.svelte'
  import { chancesTitle, formatChances } from './review/format'
  import Mix from './review/Mix.svelte'
  import type { DuelScene } from './scene.svelte'

  interface CoachAnswer extends Pick<Advice, 'history' | 'cards'> {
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

  async function ask(seat: Seat): Promise<CoachAnswer> {
    const [at, deal] = [controller.position, scene.deals]
    if (advising) return { seat, deal, ...(await askAdvice('duel', at, seat)) }
    return { seat, deal, history: await call('duel:chances', { ...at, seat }), cards: [] }
  }

  const answer = latest(() => {
    const seat = advising ? controller.seatToAdvise : labels.near
    return controller.busy || seat === null ? undefined : ask(seat)
  })
  const current = $derived(answer.current?.deal === scene.deals ? answer.current : undefined)
  const title = $derived(chancesTitle(labels, current?.seat ?? labels.near))
  const history = $derived(current?.history ?? [])
</script>

{#if controller.uncoachedPlayerName}
  <p class="quiet small">{t.table.withoutCoach(controller.uncoachedPlayerName)}</p>
{:else}
  <p class="chances" title={t.duel.coach.bestPlay}>
    <span class="clipped">{title}</span>
    <b class="title" data-testid="chances">{current ? formatChances(history[history.length - 1]) : '…'}</b>
  </p>
  <div class="graph">
    <ChancesGraph label={title} chances={history} selected={current && history.length - 1} />
  </div>
  {#if advising}
    <Mix cards={current?.cards ?? []} />
    <p class="small">{t.duel.coach.whyMix}</p>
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

  .graph {
    height: 4.2rem;
  }
</style>
