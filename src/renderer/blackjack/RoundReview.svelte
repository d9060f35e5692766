<!-- @component The decisions of a finished round that cost a person more than a percentage point. -->
<script lang="ts">
  import type { Transcript } from '../../shared/table/results'
  import type { Occupant } from '../../shared/table/schemas'
  import type { Pair } from '../../shared/table/seats'
  import { people } from '../../shared/table/types'
  import { t } from '../locales'
  import { askReview } from '../table/coach'
  import { labelOf } from '../table/seat-labels'
  import { latest } from '../ui/latest.svelte'

  const { transcript, seats }: { transcript: Transcript; seats: Pair<Occupant> } = $props()

  const reviews = latest(() =>
    Promise.all(
      people(seats).map(async (seat) => ({
        seat,
        ...(await askReview('blackjack', $state.snapshot({ transcript, seats }), seat)),
      })),
    ),
  )
</script>

<div class="review" aria-live="polite">
  {#each reviews.current ?? [] as { seat, decisions, mistakes } (seat)}
    {#if people(seats).length > 1}<h3 class="clipped">{labelOf('blackjack', seats[seat]).name}</h3>{/if}
    {#each mistakes as { index, move, total, advice, cost } (index)}
      <p class="mistake arrives">
        <b>{t.blackjack.coach.moveMade[move](total)}</b>
        <span class="small">{t.blackjack.coach.wasBetter[advice.best](cost)}</span>
      </p>
    {:else}
      <p class="small arrives">
        {decisions.length > 0 ? t.blackjack.coach.noMistake : t.blackjack.coach.noDecision}
      </p>
    {/each}
  {/each}
</div>

<style>
  .review {
    display: grid;
    gap: 0.5rem;
  }

  p {
    display: grid;
    padding-left: 0.6rem;
    border-left: 0.2rem solid var(--good);
  }

  .mistake {
    border-color: var(--bad);
  }
</style>
