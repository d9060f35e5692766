<!-- @component The hand at the choice that decided a puzzle, with what each card was worth under it. -->
<script lang="ts">
  import type { DuelExplanation } from '../../../shared/duel/puzzle-schema'
  import { t } from '../../locales'
  import { number, percent } from '../../locales/format'
  import Card from '../../ui/cards/Card.svelte'
  import { poseInFan } from '../../ui/cards/pose'
  import CardFace from '../CardFace.svelte'

  /** A smaller share would show as 0%, on a card that costs nothing. */
  const RARE = 0.005

  const { explanation }: { explanation: DuelExplanation } = $props()

  const cards = $derived.by(() => {
    const { tags } = t.puzzles.duel
    if (explanation.judgedBy === 'certainty') {
      return explanation.cards.map(({ card, refutedBy }) => ({
        card,
        good: refutedBy === null,
        tag: refutedBy === null ? tags.wins : tags.failsTo(refutedBy),
      }))
    }
    return explanation.cards.map(({ card, share, cost }) => ({
      card,
      good: cost === 0,
      tag:
        cost > 0
          ? `−${number(cost, { maximumFractionDigits: cost < 10 ? 1 : 0 })}`
          : share < RARE
            ? '✓'
            : percent(share),
    }))
  })
  const row = $derived({
    ...(cards.length > 5 ? { y: 12, scale: 0.66 } : { y: 13, scale: 0.82 }),
    width: 42,
    step: 7.6,
    curve: 0,
  })
</script>

<ul aria-label={t.puzzles.duel.judgedHand}>
  {#each cards as { card, good, tag }, index (card)}
    {const pose = $derived(poseInFan(row, index, cards.length))}
    <li>
      <Card pose={{ ...pose, y: pose.y - (good ? 0.6 : 0) }} from={{ ...pose, y: 16 }} faceUp dimmed={!good}>
        <CardFace {card} />
        {#if good}<i></i>{/if}
      </Card>
      <p
        class="arrives"
        style:left="calc(50% + {pose.x}em)"
        style:top="calc(50% + {row.y + 0.4 + 4.4 * row.scale}em)"
      >
        <span class="spoken">{card}:</span>
        <span class={['tag', { good, played: card === explanation.played }]}>{tag}</span>
      </p>
    </li>
  {/each}
</ul>

<style>
  i {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: 0 0 1.4em 0.1em #e9bd5caa;
    outline: 0.2em solid var(--gold);
  }

  p {
    position: absolute;
    display: grid;
    transform: translateX(-50%);
  }

  .tag {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--night);
    font-size: max(11px, 0.85em);
    font-weight: 600;
    white-space: nowrap;
  }

  .played:not(.good) {
    background: var(--bad);
    color: var(--ground);
  }

  .good {
    background: var(--gold);
    color: var(--ground);
  }
</style>
