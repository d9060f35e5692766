<script lang="ts">
  import type { ReviewedChoice, ReviewedRound } from '../../../shared/duel/analysis'
  import type { Pair } from '../../../shared/table/seats'
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import ChancesChange from './ChancesChange.svelte'
  import { formatChances, GRADES } from './format'
  import Mix from './Mix.svelte'

  /** The reviewed player's name comes first. */
  const { title, round, names }: { title: string; round: ReviewedRound; names: Pair<string> } = $props()
  const { before, after, yours, theirs } = $derived(round)

  function commentOn({ cards, cost, grade }: ReviewedChoice): string {
    if (cards.length === 1) return t.duelReview.comments.forced
    if (cards.every((card) => card.cost === 0)) return t.duelReview.comments.decided
    if (grade === 'sound') return cost < 0.05 ? t.duelReview.comments.best : t.duelReview.comments.close
    if (grade === 'goodRead') return t.duelReview.comments.goodRead
    return t.duelReview.comments.costly(
      cards.reduce((best, card) => (card.share > best.share ? card : best)).card,
    )
  }

  $effect(() =>
    announce(
      t.duelReview.spokenRound(
        title,
        t.duelReview.grades[yours.grade],
        formatChances(after),
        commentOn(yours),
      ),
    ),
  )
</script>

<ChancesChange {title} start={before} end={after} yourCost={yours.cost} theirCost={theirs.cost}>
  {#snippet label(player)}
    {const { card, grade } = $derived([yours, theirs][player])}
    <b class="title card">{card}</b>
    <span class="clipped">{names[player]}</span>
    <span class="small" style:color={GRADES[grade].colour}>{t.duelReview.grades[grade]}</span>
  {/snippet}
  <Mix cards={yours.cards} chosen={yours.card} />
  <p class="small">{commentOn(yours)}</p>
</ChancesChange>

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
