<script lang="ts">
  import type { PlayedGame } from '../../../shared/arena/types'
  import { readWholeNumber } from '../../../shared/platform/read-number'
  import { other, type Seat } from '../../../shared/table/seats'
  import { outcomeFor } from '../../../shared/table/tally'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'

  interface Props {
    kept: readonly PlayedGame[]
    /** How many games the match has. */
    games: number
    /** The side that results are counted for. */
    seat: Seat
    onreplay(game: number): void
  }

  const TONES = { wins: 'good', draws: 'even', losses: 'bad' }

  const { kept, games, seat, onreplay }: Props = $props()
  let wantedText = $state('')
  const wanted = $derived(readWholeNumber(wantedText, 1, games))

  function replayWanted(event: SubmitEvent): void {
    event.preventDefault()
    if (wanted !== null) onreplay(wanted)
  }
</script>

<Panel title={t.arena.replays}>
  <form class="row small" onsubmit={replayWanted}>
    <input
      type="text"
      inputmode="numeric"
      aria-label={t.arena.anyGame(number(games))}
      placeholder={t.arena.anyGame(number(games))}
      aria-invalid={wanted === null && wantedText.trim() !== ''}
      data-focus="any game"
      bind:value={wantedText}
    />
    <button class="button slim" aria-disabled={wanted === null} data-focus="replay">{t.arena.replay}</button>
  </form>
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
  input[type='text'] {
    flex: 1;
    min-width: 0;
    min-height: 2.1em;
  }

  ::placeholder {
    color: var(--quiet);
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
    gap: 0.3rem;
  }

  div > button {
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
