<!-- @component The set-up's choice of a level, for a player who is alone at the table. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Occupant } from '../../shared/table/schemas'
  import type { Pair } from '../../shared/table/seats'
  import { t } from '../locales'
  import Ladder from './Ladder.svelte'
  import MatchMe from './MatchMe.svelte'
  import OccupantChoices from './OccupantChoices.svelte'
  import { classicBots, hasLadder, isMatched, standingOf, suggestedBot } from './occupants'

  interface Props {
    game: GameId
    seats: Pair<Occupant>
    chosen: Occupant
    onchoose(bot: Occupant, matched?: boolean): void
  }

  const { game, seats, chosen, onchoose }: Props = $props()
  const standing = $derived(standingOf(game, seats))
  const matched = $derived(isMatched(game, seats))
</script>

{#if hasLadder(game)}
  <div class="picker">
    <div class="top">
      <MatchMe on={matched} onchange={(on) => onchoose(on ? suggestedBot(game, seats) : chosen, on)} />
      <p>{standing ? t.ladder.yourRating(standing) : t.ladder.matchMeNote}</p>
    </div>
    <Ladder {game} {standing} {chosen} {onchoose} />
  </div>
{:else}
  <OccupantChoices {game} label={t.table.bots} candidates={classicBots(game)} {chosen} {onchoose} />
{/if}

<style>
  .picker {
    display: grid;
    gap: 0.3em;
    width: min(100%, max(48.4em, 500px + 1.2em));
    padding: 0.9em 1em 0;
    overflow: clip;
    border: var(--hair) solid #e9bd5c55;
    border-radius: 1.2em 1.2em 0.4em 0.4em;
    background: var(--shade);
  }

  .top {
    display: flex;
    align-items: center;
    gap: 1em;
  }

  p {
    color: var(--on-felt);
    font-size: max(11px, 0.86em);
  }
</style>
