<!-- @component A seat's cards, with what may be known of them: the total, or else only how many there are. -->
<script lang="ts" module>
  import type { Pose } from '../ui/cards/pose'

  export const SHOE: Pose = { x: 20, y: -0.6, angle: -90, scale: 0.8 }
</script>

<script lang="ts">
  import type { Card as CardNumber, Total } from '../../shared/blackjack/types'
  import { t } from '../locales'
  import Card from '../ui/cards/Card.svelte'
  import { poseInFan } from '../ui/cards/pose'
  import CardFace from './CardFace.svelte'

  interface Props {
    owner: string
    cards: readonly (CardNumber | null)[]
    total: Total | null
    stood: boolean
    bust: boolean
    won: boolean
    near: boolean
    /** Whether its cards after the first are a secret from the other seat, though they show here. */
    hiddenFromOpponent: boolean
  }

  const { owner, cards, total, stood, bust, won, near, hiddenFromOpponent }: Props = $props()
  const fan = $derived({
    y: near ? 10.2 : -12.4,
    scale: 1.22,
    width: 21,
    step: 6.4,
    curve: near ? 0.6 : -0.6,
  })
</script>

<div role="group" aria-label={t.blackjack.handOf(owner)} data-testid={near ? 'near-hand' : 'far-hand'}>
  {#each cards as card, index (index)}
    <Card pose={poseInFan(fan, index, cards.length)} from={SHOE} faceUp={card !== null}>
      {#if card !== null}<CardFace {card} />{/if}
      {#if hiddenFromOpponent && index > 0}<i title={t.blackjack.hiddenFromOpponent}></i>{/if}
    </Card>
  {/each}
  <p class="spoken">
    {cards.map((card) => (card === null ? t.blackjack.faceDown : t.blackjack.cardName(card))).join(', ')}
  </p>

  {#if cards.length >= 2}
    <div class={['badge arrives', { bust, won }]} style:top="calc(50% + {fan.y}em)">
      <b class="title">{total?.points ?? '?'}</b>
      <span>
        {total === null
          ? t.blackjack.badge.cards(cards.length)
          : bust
            ? t.blackjack.badge.bust
            : total.soft
              ? t.blackjack.badge.soft
              : t.blackjack.badge.hard}
      </span>
      {#if stood}<em class="arrives">{t.blackjack.badge.stands}</em>{/if}
    </div>
  {/if}
</div>

<style>
  /* A blue edge marks the cards that the opponent cannot see. */
  i {
    position: absolute;
    inset: 0;
    border-bottom: 0.22em solid var(--lapis);
    border-radius: inherit;
  }

  .badge {
    position: absolute;
    left: calc(50% - 20.4em);
    display: grid;
    place-content: center;
    /* Its word stops shrinking at 11 px, and must still fit. */
    width: max(6em, 60px);
    aspect-ratio: 1;
    margin: calc(max(6em, 60px) / -2);
    border: var(--hair) solid #e9bd5c88;
    border-radius: 50%;
    background: var(--shade);
    line-height: 1.1;
    text-align: center;

    &.won {
      border-color: var(--gold-light);
      box-shadow: 0 0 1.2em 0.25em var(--gold);
      color: var(--gold-light);
    }

    &.bust {
      border-color: var(--attack);
      background: #6d1a10;
    }
  }

  b {
    font-size: 2.4em;
    line-height: 1;
  }

  span {
    color: var(--on-felt);
    font-size: max(11px, 0.8em);
  }

  em {
    position: absolute;
    inset: auto 0 -1.1em;
    width: fit-content;
    margin: auto;
    padding: 0.25em 0.7em;
    border-radius: 1em;
    background: var(--defence);
    color: var(--ground);
    font-size: max(11px, 0.8em);
    font-style: normal;
    font-weight: 650;
  }
</style>
