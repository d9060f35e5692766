<script lang="ts">
  import { GAME_IDS } from '../../../shared/games'
  import { PLACE_NAMES } from '../../../shared/places'
  import { call } from '../../app/bridge'
  import { localised, number } from '../../i18n/language'
  import { t } from '../../i18n/stats'
  import Page from '../../ui/Page.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { sitterOf } from '../table/cast'

  const OUTCOMES = ['wins', 'draws', 'losses'] as const
</script>

<Page title={localised(PLACE_NAMES.stats)}>
  {#await call('stats:totals') then totals}
    {#each GAME_IDS as game (game)}
      <Panel title={localised(PLACE_NAMES[game])}>
        {#if totals[game].length === 0}
          <p class="quiet">{t.empty}</p>
        {:else}
          <table class="figures">
            <thead>
              <tr>
                <th>{t.opponent}</th>
                {#each OUTCOMES as outcome (outcome)}<th>{t[outcome]}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each totals[game] as { opponent, games } (opponent.kind + opponent.id)}
                <tr>
                  <th>{sitterOf(game, opponent).name}</th>
                  {#each OUTCOMES as outcome (outcome)}<td>{number(games[outcome])}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </Panel>
    {/each}
  {/await}
</Page>
