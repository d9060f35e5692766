<!-- @component The period's personal bests. Each opens the game that set it. -->
<script lang="ts">
  import type { Overview } from '../../../shared/stats/overview'
  import type { Period } from '../../../shared/stats/periods'
  import { other } from '../../../shared/table/seats'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { iconOf } from '../../app/icons'
  import { gameMessages, t } from '../../locales'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { dayOf } from '../figures'
  import { opponentLabel } from '../opponents'
  import { focusOnReturn, openGame } from '../stats-state.svelte'

  const { overview, period }: { overview: Overview; period: Period } = $props()
  const games = $derived(GAME_IDS.filter((game) => overview.games[game].bests.length > 0))
</script>

<Panel title={t.statsOverview.bests}>
  {#each games as game (game)}
    <h3><Icon of={iconOf(game)} /> {t.system.screens[game]}</h3>
    <ul>
      {#each overview.games[game].bests as best (best.kind)}
        {const { name, value } = $derived(t.statsOverview.bestKinds[best.kind])}
        {const opponent = $derived(opponentLabel(game, best.entry.seats[other(best.entry.seat)]))}
        {const opener = $derived(`best ${game} ${best.kind}`)}
        <li>
          <button
            class="item"
            title={gameMessages(game).stats.open}
            onclick={() => openGame(best.entry, opener)}
            {@attach focusOnReturn(opener)}
          >
            <span class="text">
              <span class="small">{name}</span>
              <b class="title">{value(best.value)}</b>
              <span class="quiet small clipped">{t.statsOverview.against(opponent.name)}</span>
              <span class="quiet small">{dayOf(best.entry.finishedAt)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/each}
  <p class={['quiet', { small: games.length > 0 }]}>
    {games.length > 0 ? t.statsOverview.bestsNote : t.statsOverview.noBests(period)}
  </p>
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 18%), 1fr));
    gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  b {
    color: var(--gold-light);
    font-size: 1.35rem;
    line-height: 1.3;
  }
</style>
