<!-- @component What a game against the ladder ends with: the god's last line, a first win, and the new rating. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Standing } from '../../shared/stats/totals-schema'
  import type { Occupant } from '../../shared/table/schemas'
  import type { Outcome } from '../../shared/table/tally'
  import { appState } from '../app/app-state.svelte'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import { labelOf, linesOf } from './seat-labels'

  interface Props {
    game: GameId
    opponent: Occupant
    /** The player's. */
    outcome: Outcome
    /** Absent if this game was not rated. */
    standing?: Standing
  }

  const { game, opponent, outcome, standing }: Props = $props()
  const { name, face } = $derived(labelOf(game, opponent))
  const lines = $derived(linesOf(game, opponent))
  const line = $derived(lines && { wins: lines.loses, draws: t.ladder.drawLine, losses: lines.wins }[outcome])
  const firstWin = $derived(
    standing?.latest?.firstWin &&
      t.ladder.firstWin(name, standing.beaten.length, appState.games[game].ladder.length),
  )
  const rating = $derived(
    standing ? t.ladder.newRating(standing, standing.latest?.change ?? 0) : t.ladder.unrated,
  )

  const speech = $derived([firstWin, rating, line && t.ladder.says(name, line)].filter(Boolean).join(' '))
  $effect(() => announce(speech))
</script>

<div class={['note', { first: firstWin }]}>
  <Avatar {face} size={firstWin ? 4 : 3} />
  <div>
    {#if firstWin}<h2>{firstWin}</h2>{/if}
    {#if line}<p class="title"><q>{line}</q></p>{/if}
    <p class="rating">{rating}</p>
  </div>
</div>

<style>
  .note {
    display: flex;
    align-items: center;
    gap: 0.9em;
    padding: 0.5em 1.6em 0.5em 0.6em;
    border-radius: 3em;
    background: #fff1;
    text-align: left;
  }

  .first {
    background: linear-gradient(100deg, #e9bd5c44, #e9bd5c14);
    box-shadow:
      0 0 0 var(--hair) var(--gold),
      0 0 1.6em #e9bd5c55;
    transition:
      scale calc(var(--pace) * 450ms) cubic-bezier(0.3, 1.6, 0.5, 1) calc(var(--pace) * 300ms),
      opacity var(--move) calc(var(--pace) * 300ms);

    @starting-style {
      opacity: 0;
      scale: 0.6;
    }
  }

  h2 {
    color: var(--gold-light);
    font-size: 1.25em;
  }

  q {
    font-size: 1.08em;
    font-weight: 400;
  }

  .rating {
    color: var(--on-felt);
    font-size: max(11px, 0.86em);
  }
</style>
