<script lang="ts">
  import type { PlayedGame } from '../../../shared/arena/types'
  import { other, type Seat } from '../../../shared/table/seats'
  import { outcomeFor } from '../../../shared/table/tally'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'

  interface Props {
    kept: readonly PlayedGame[]
    /** The side that results are counted for. */
    seat: Seat
    onreplay(game: number): void
  }

  const TONES = { wins: 'good', draws: 'even', losses: 'bad' }

  const { kept, seat, onreplay }: Props = $props()
</script>

<Panel title={t.arena.replays}>
  <p class="quiet small">{t.arena.replaysNote}</p>
  <div class="small">
    {#each kept as { number: game, result: { winner, points }, faulted } (game)}
      {const outcome = $derived(outcomeFor(seat, winner))}
      {const result = $derived(t.arena.gameResults[outcome])}
      <button
        class={TONES[outcome]}
        title={t.arena.replayGame(number(game))}
        data-focus="game {game}"
        onclick={() => onreplay(game)}
      >
        <span class="clipped">{number(game)}</span>
        <b>
          {faulted.includes(true)
            ? t.arena.byFault(result)
            : t.arena.withPoints(result, points[seat], points[other(seat)])}
        </b>
      </button>
    {/each}
  </div>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
    gap: 0.3rem;
  }

  button {
    display: grid;
    padding: 0.2rem;
    border: var(--hair) solid transparent;
    border-radius: 0.4rem;
    background: var(--ground);
    color: var(--quiet);
    line-height: 1.3;

    &:hover {
      border-color: var(--tone);
    }
  }

  b {
    color: var(--tone);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
