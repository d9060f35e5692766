<!-- @component The result's choice of another level, which starts the rematch at once. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Occupant } from '../../shared/table/schemas'
  import type { Pair } from '../../shared/table/seats'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import { firstClickOnly } from '../ui/keys'
  import Ladder from './Ladder.svelte'
  import MatchMe from './MatchMe.svelte'
  import { classicBots, hasLadder, isLevel, isMatched, standingOf, suggestedBot } from './occupants'
  import { labelOf } from './seat-labels'

  interface Props {
    game: GameId
    /** Those of the next game. */
    seats: Pair<Occupant>
    opponent: Occupant
    label: string
    onchoose(bot: Occupant, matched?: boolean): void
    onmatch(on: boolean): void
  }

  const { game, seats, opponent, label, onchoose, onmatch }: Props = $props()
</script>

<div class="levels" role="group" aria-label={label}>
  {#if isLevel(game, opponent)}
    <div class="top">
      <span class="quiet">{label}</span>
      <MatchMe on={isMatched(game, seats)} onchange={onmatch} />
    </div>
    <Ladder {game} standing={standingOf(game, seats)} chosen={opponent} {onchoose} rise={0.08} />
  {:else}
    <span class="quiet">{label}</span>
    <div class="row">
      {#each classicBots(game).filter(({ id }) => id !== opponent.id) as bot (bot.id)}
        {const { name, level, face, style } = $derived(labelOf(game, bot))}
        <button
          class="button ghost bot"
          title={style}
          aria-label={t.table.rematchWith(name, level)}
          onclick={firstClickOnly(() => onchoose(bot))}
        >
          <Avatar {face} size={1.9} />{level}
        </button>
      {/each}
      {#if hasLadder(game)}
        <button
          class="button ghost"
          title={t.ladder.matchMeNote}
          onclick={firstClickOnly(() => onchoose(suggestedBot(game, seats), true))}
        >
          {t.ladder.matchMe}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .levels {
    display: grid;
    gap: 0.6em;
    width: 100%;
    font-size: max(11px, 0.85em);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .row {
    justify-content: center;
  }

  .bot {
    padding-inline: 0.25em 0.8em;
  }
</style>
