<!-- @component The gods that the player has beaten, and the one who is their closest match. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import type { Standing } from '../../../shared/stats/totals-schema'
  import { matchedLevel } from '../../../shared/table/ladder'
  import { appState } from '../../app/app-state.svelte'
  import { gameMessages, t } from '../../locales'
  import Ladder from '../../table/Ladder.svelte'
  import AllTimePanel from '../AllTimePanel.svelte'

  /** Before this, a single game can move the rating by a whole level. */
  const GAMES_FOR_MATCH = 10

  const { game, standing }: { game: GameId; standing?: Standing } = $props()
  const { ladder } = $derived(appState.games[game])
  const { id } = $derived(matchedLevel(ladder, standing))
  const { name } = $derived(gameMessages(game).bots[id])
</script>

<AllTimePanel title={t.ladder.title}>
  <div>
    {#if standing}
      <p>
        {t.ladder.beaten(standing.beaten.length, ladder.length)}
        {standing.games < GAMES_FOR_MATCH ? t.statsOverview.tryNext(name) : t.ladder.evenMatch(name)}
      </p>
      <p class="quiet small">{t.ladder.ratedDuels(standing.games)}</p>
    {:else}
      <p>{t.statsOverview.ladderAhead(name)}</p>
    {/if}
  </div>
  <div class="steps"><Ladder {game} {standing} chosen={{ kind: 'bot', id }} rise={0.36} /></div>
</AllTimePanel>

<style>
  .steps {
    margin-top: auto;
  }
</style>
