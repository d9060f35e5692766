<!-- @component A position in which a bot went wrong. The cards only picture what the words say. -->
<script lang="ts">
  import type { CostlyPosition } from '../../../shared/duel/leaks'
  import { DUEL_CARDS } from '../../../shared/duel/types'
  import { t } from '../../locales'
  import { choiceText, costText, handsText, positionText } from './leaks-text'

  const { position }: { position: CostlyPosition } = $props()
  const { hand, opponentHand, card: played, strong } = $derived(position)

  function markOf(card: number): 'played' | 'strong' | undefined {
    if (card === played) return 'played'
    return strong.some((each) => each.card === card) ? 'strong' : undefined
  }
</script>

{#snippet cards(name: string, held: readonly number[], marked: boolean)}
  <span class="quiet small">{name}</span>
  {#each { length: DUEL_CARDS }, card (card)}
    {#if held.includes(card)}
      <i class={['title', marked && markOf(card)]}>{card}</i>
    {:else}
      <i class="spent"></i>
    {/if}
  {/each}
{/snippet}

<li>
  <p class="heading">
    <b>{positionText(position)}</b>
    <span><b>{costText(position)}</b> <span class="quiet small">{t.duelLeaks.eachTime}</span></span>
  </p>
  <p class="spoken">{handsText(position)}</p>
  <div aria-hidden="true">
    {@render cards(t.duelLeaks.hand, hand, true)}
    {@render cards(t.duelLeaks.opponentHand, opponentHand, false)}
  </div>
  <p>{choiceText(position)}</p>
</li>

<style>
  li {
    position: relative;
    display: grid;
    gap: 0.45rem;
    padding-block: 0.6rem;
    border-top: var(--hair) solid var(--raised);
    break-inside: avoid;
  }

  .heading {
    display: flex;
    justify-content: space-between;
    gap: 1rem;

    > span {
      white-space: nowrap;
    }
  }

  b {
    font-weight: 600;
  }

  div {
    display: grid;
    grid-template-columns: 6.2rem repeat(12, 1.55rem);
    grid-auto-rows: 1.9rem;
    align-items: center;
    gap: 0.3rem;
    margin-top: 0.2rem;
  }

  i {
    position: relative;
    display: grid;
    place-content: center;
    height: 100%;
    border: var(--hair) solid var(--line);
    border-radius: 0.25rem;
    background: var(--ivory);
    color: var(--ink);
    font-size: 1rem;
    font-style: normal;
  }

  .spent {
    border-style: dashed;
    background: none;
  }

  .played {
    --tone: var(--bad);
    --sign: '✕';
  }

  .strong {
    --tone: var(--good);
    --sign: '✓';
  }

  .played,
  .strong {
    outline: 0.14rem solid var(--tone);
    outline-offset: -1px;

    &::after {
      content: var(--sign);
      position: absolute;
      inset: -0.5rem -0.3rem auto auto;
      width: 0.9rem;
      border-radius: 50%;
      background: var(--tone);
      color: var(--panel);
      font: 700 0.62rem/0.9rem var(--text-font);
      text-align: center;
    }
  }
</style>
