<!-- @component Each card's share in strong play, or its cost. Spent cards keep their rows. -->
<script lang="ts">
  import type { CardAdvice } from '../../../shared/duel/analysis'
  import { DUEL_CARDS } from '../../../shared/duel/types'
  import { t } from '../../locales'
  import { fixed } from '../../locales/format'
  import Meter from '../../ui/Meter.svelte'
  import { formatChange, formatShare } from './format'

  const { cards, chosen }: { cards: readonly CardAdvice[]; chosen?: number } = $props()
  const most = $derived(Math.max(...cards.map(({ share }) => share)))
</script>

<ul class="mix small" aria-label={t.duel.coach.mix}>
  {#each { length: DUEL_CARDS }, card (card)}
    {const advice = $derived(cards.find((each) => each.card === card))}
    <li class={{ spent: !advice, chosen: card === chosen }} aria-hidden={!advice}>
      <b class="title" aria-hidden="true">{advice ? card : ''}</b>
      {#if advice}
        {const { share, cost } = $derived(advice)}
        <Meter share={share / most} colour="var(--good)" />
        <span class={share > 0 ? 'share' : cost >= 0.05 ? 'problem' : 'quiet'} aria-hidden="true">
          {share > 0 ? formatShare(share) : formatChange(-cost)}
        </span>
        <span class="spoken">
          {share > 0
            ? t.duel.coach.picked(card, formatShare(share))
            : t.duel.coach.costs(card, fixed(cost, 1))}
        </span>
      {/if}
    </li>
  {/each}
</ul>
<p class="legend quiet small" aria-hidden="true">
  <b class="share">%</b>{t.duel.coach.shareLegend}
  <b class="problem">−</b>{t.duel.coach.costLegend}
</p>

<style>
  .mix {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(6, 1.35em) / 1fr 1fr;
    gap: 0.15em 0.8em;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 1.6em minmax(0, 1fr) 3em;
    align-items: center;
    gap: 0.3em;
    line-height: 1.35;
    text-align: right;
    white-space: nowrap;

    b {
      height: 1.35em;
      border-radius: 0.25em;
      background: var(--ivory);
      color: var(--ink);
      line-height: 1.35;
      text-align: center;
    }
  }

  .spent b {
    border: 1px dashed var(--line);
    background: none;
  }

  .chosen {
    border-radius: 0.25em;
    outline: 0.1rem solid var(--gold);
    outline-offset: 0.08rem;
  }

  .share {
    color: var(--good);
  }

  .legend {
    display: grid;
    grid-template-columns: 1.6em 1fr;
    gap: 0 0.3em;
    line-height: 1.3;

    b {
      text-align: center;
    }
  }
</style>
