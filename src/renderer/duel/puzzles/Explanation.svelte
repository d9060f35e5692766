<!-- @component The rounds from the choice that decided a puzzle to the end of the duel. -->
<script lang="ts">
  import { other } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import type { ExplanationProps } from '../../puzzles/puzzle-ui'
  import { describeDamage } from '../prompt'

  const { puzzle, verdict, labels }: ExplanationProps<'duel'> = $props()
  const { seat, view } = $derived(puzzle)
  const { explanation } = $derived(verdict)
</script>

{#if explanation.judgedBy === 'chances'}
  <p class="quiet small">{t.puzzles.byTheOdds}</p>
{:else}
  <table class="small">
    <thead class="quiet">
      <tr>
        <th>{t.puzzles.duel.you}</th>
        <th>{labels.occupants[other(seat)].name}</th>
        <th><span class="spoken">{t.duel.penalty}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each view.rounds.slice(-explanation.cards.length) as round (round)}
        {#snippet card(attacked: boolean)}
          <td><b class="title">{attacked ? round.attack : round.defence}</b></td>
        {/snippet}
        <tr>
          {@render card(round.attacker === seat)}
          {@render card(round.attacker !== seat)}
          <td class={round.damage === 0 ? 'quiet' : { problem: round.attacker !== seat }}>
            {describeDamage(round, labels)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    position: relative;
    border-spacing: 0 0.15rem;
    text-align: center;
  }

  th {
    width: 3.2em;
    font-weight: 400;

    &:last-child {
      width: auto;
    }
  }

  td {
    padding: 0;

    &:last-child {
      text-align: right;
    }
  }

  b {
    display: inline-block;
    width: 1.6em;
    border-radius: 0.25em;
    background: var(--ivory);
    color: var(--ink);
    font-size: 1.15em;
    line-height: 1.25;
  }
</style>
