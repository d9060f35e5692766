<script lang="ts">
  import type { ReviewedChoice, ReviewedRound } from '../../../shared/duel/analysis'
  import type { Pair } from '../../../shared/table/seats'
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { asChances, GRADES } from './figures'
  import Mix from './Mix.svelte'
  import Swing from './Swing.svelte'

  /** The reviewed side's name comes first. */
  const { title, round, names }: { title: string; round: ReviewedRound; names: Pair<string> } = $props()
  const { before, after, yours, theirs } = $derived(round)

  function verdictOn({ cards, cost, grade }: ReviewedChoice): string {
    if (cards.length === 1) return t.duelReview.verdicts.forced
    if (cards.every((card) => card.cost === 0)) return t.duelReview.verdicts.decided
    if (grade === 'sound') return cost < 0.05 ? t.duelReview.verdicts.best : t.duelReview.verdicts.close
    if (grade === 'goodRead') return t.duelReview.verdicts.goodRead
    return t.duelReview.verdicts.costly(
      cards.reduce((best, card) => (card.share > best.share ? card : best)).card,
    )
  }

  $effect(() =>
    announce(`${title}: ${t.duelReview.grades[yours.grade]}, ${asChances(after)}. ${verdictOn(yours)}`),
  )
</script>

<Swing {title} start={before} end={after} yourCost={yours.cost} theirCost={theirs.cost}>
  {#snippet label(side)}
    {const { card, grade } = $derived([yours, theirs][side])}
    <b class="title card">{card}</b>
    <span class="clipped">{names[side]}</span>
    <span class="small" style:color={GRADES[grade].colour}>{t.duelReview.grades[grade]}</span>
  {/snippet}
  <Mix cards={yours.cards} chosen={yours.card} />
  <p class="small">{verdictOn(yours)}</p>
</Swing>

<style>
  .card {
    flex: none;
    width: 1.6em;
    border-radius: 0.25em;
    background: var(--ivory);
    color: var(--ink);
    text-align: center;
  }
</style>
