<!-- @component The player's rating, and the gods that they have beaten. -->
<script lang="ts">
  import type { GameTotals } from '../../../shared/stats/totals-schema'
  import { matchedLevel } from '../../../shared/table/ladder'
  import { appState } from '../../app/app-state.svelte'
  import { gameMessages, t } from '../../locales'
  import { number } from '../../locales/format'
  import Ladder from '../../table/Ladder.svelte'
  import Panel from '../../ui/Panel.svelte'

  const { totals }: { totals: GameTotals } = $props()
  const { standing } = $derived(totals)
  const { ladder } = appState.games.duel
</script>

<Panel title={t.ladder.rating}>
  {#if standing}
    {const { id } = $derived(matchedLevel(ladder, standing))}
    <div class="standing">
      <div>
        <p>
          <b class="title">{number(Math.round(standing.rating))}</b>
          {t.ladder.giveOrTake(standing.deviation)}
        </p>
        <p>{t.ladder.evenMatch(gameMessages('duel').bots[id].name)}</p>
        <p>{t.ladder.beaten(standing.beaten.length, ladder.length)}</p>
        <p class="quiet small">{t.ladder.ratedDuels(standing.games)}</p>
      </div>
      <Ladder game="duel" {standing} chosen={{ kind: 'bot', id }} />
    </div>
  {:else}
    <p class="quiet">{t.ladder.noRating}</p>
  {/if}
</Panel>

<style>
  .standing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
    align-items: end;
    gap: 1rem;
  }

  b {
    color: var(--gold-light);
    font-size: 2.4rem;
    line-height: 1.1;
  }
</style>
