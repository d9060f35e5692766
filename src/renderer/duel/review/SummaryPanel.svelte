<script lang="ts">
  import type { Review } from '../../../shared/duel/analysis'
  import type { Pair } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import { percent } from '../../locales/format'
  import Meter from '../../ui/Meter.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import ChancesChange from './ChancesChange.svelte'

  interface Props {
    review: Review
    /** The reviewed player's name comes first. */
    names: Pair<string>
    /** The reviewed player, as `whoIs` gives them. */
    who: string | null
    onselect(round: number): void
  }

  const { review, names, who, onselect }: Props = $props()
  const { start, end, yourCost, theirCost } = $derived(review.totals)
  const mistakes = $derived(
    review.rounds
      .map(({ yours }, index) => ({ ...yours, round: index + 1 }))
      .filter(({ grade }) => grade !== 'sound' && grade !== 'goodRead')
      .sort((a, b) => b.cost - a.cost),
  )
  const hasReads = $derived(review.rounds.some(({ yours }) => yours.grade === 'goodRead'))
</script>

<ChancesChange title={t.duelReview.wholeDuel} {who} {start} {end} {yourCost} {theirCost}>
  <div class="accuracy" role="group" aria-label={t.duelReview.accuracy}>
    <h3>{t.duelReview.accuracy}</h3>
    {#each [review.accuracy.yours, review.accuracy.theirs] as accuracy, player (player)}
      <span class="clipped"><Shortened text={names[player]} /></span>
      {#if accuracy === null}
        <span class="none quiet small">{t.duelReview.noAccuracy}</span>
      {:else}
        <Meter share={accuracy / 100} colour={player === 0 ? 'var(--gold)' : 'var(--defence)'} />
        <b>{percent(accuracy / 100)}</b>
      {/if}
    {/each}
  </div>
  {#if mistakes.length > 0}
    <button class="button small" onclick={() => onselect(mistakes[0].round)}>
      {t.duelReview.costliest(mistakes[0].round)}
    </button>
  {:else if review.accuracy.yours !== null}
    <p>{t.duelReview.noMistakes}</p>
  {/if}
  {#if hasReads}<p class="small">{t.duelReview.readsCost}</p>{/if}
</ChancesChange>

<style>
  .accuracy {
    display: grid;
    grid-template-columns: fit-content(5.5rem) 1fr auto;
    align-items: center;
    gap: 0.2rem 0.6rem;
  }

  h3 {
    grid-column: 1 / -1;
  }

  .none {
    grid-column: span 2;
  }

  b,
  .none {
    text-align: right;
  }
</style>
