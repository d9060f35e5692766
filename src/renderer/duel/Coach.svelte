<!-- @component The coach's word on a duel. It asks only once the table is at rest, so it never runs ahead of the felt. -->
<script lang="ts">
  import type { Advice } from '../../shared/duel/analysis'
  import type { Seat } from '../../shared/table/seats'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { askAdvice } from '../table/coach'
  import type { Cast } from '../table/seat-labels'
  import type { Sitting } from '../table/table-controller.svelte'
  import { latest } from '../ui/latest.svelte'
  import ChancesGraph from './review/ChancesGraph.svelte'
  import { asChances, chancesTitle } from './review/figures'
  import Mix from './review/Mix.svelte'
  import type { DuelScene } from './scene.svelte'

  interface Word extends Pick<Advice, 'history' | 'cards'> {
    seat: Seat
    /** The deal that it is about. */
    deal: number
  }

  const { scene, cast, sitting }: { scene: DuelScene; cast: Cast; sitting: Sitting<'duel'> } = $props()

  const advising = $derived(!sitting.watching && !sitting.table.ending)

  async function consult(seat: Seat): Promise<Word> {
    const [at, deal] = [sitting.position, scene.deals]
    if (advising) return { seat, deal, ...(await askAdvice('duel', at, seat)) }
    return { seat, deal, history: await call('duel:chances', { ...at, seat }), cards: [] }
  }

  const answer = latest(() => {
    const seat = advising ? sitting.advisee : cast.near
    return sitting.busy || seat === null ? undefined : consult(seat)
  })
  const word = $derived(answer.current?.deal === scene.deals ? answer.current : undefined)
  const title = $derived(chancesTitle(cast, word?.seat ?? cast.near))
  const history = $derived(word?.history ?? [])
</script>

{#if sitting.uncoachedMover}
  <p class="quiet small">{t.table.withoutCoach(sitting.uncoachedMover)}</p>
{:else}
  <p class="chances" title={t.duel.coach.bestPlay}>
    <span class="clipped">{title}</span>
    <b class="title" data-testid="chances">{word ? asChances(history[history.length - 1]) : '…'}</b>
  </p>
  <div class="graph">
    <ChancesGraph label={title} chances={history} selected={word && history.length - 1} />
  </div>
  {#if advising}
    <Mix cards={word?.cards ?? []} />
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
