<!-- @component What adding a file would do. -->
<script lang="ts">
  import type { Addition, ImportPreview } from '../../shared/transfer/types'
  import { GAME_IDS } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import { number } from '../locales/format'
  import Avatar from '../ui/Avatar.svelte'
  import { NO_VALUE } from './figures'

  const { preview }: { preview: ImportPreview } = $props()
  const { additions, bots, brokenGames, finishedThere } = $derived(preview)
  const isAllHere = $derived(additions.every(({ games }) => GAME_IDS.every((game) => games[game] === 0)))

  function destination({ player, goesTo }: Addition): string {
    if (typeof goesTo === 'string') return t.statsData.destinations[goesTo]
    return goesTo.name === player.name ? '' : t.statsData.joins(goesTo.name)
  }
</script>

<table class="figures">
  <thead>
    <tr>
      <th>{t.statsData.newGames}</th>
      {#each GAME_IDS as game (game)}<th>{gameMessages(game).stats.played}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each additions as addition (addition.player.id)}
      {const { player, games, goesTo } = $derived(addition)}
      <tr>
        <th scope="row" class="clipped" title="{player.name} {destination(addition)}">
          <Avatar face={player.face} size={1.6} />
          {player.name}
          <span class={['small', goesTo === 'no-room' ? 'problem' : 'quiet']}>{destination(addition)}</span>
        </th>
        {#each GAME_IDS as game (game)}<td>{goesTo === 'no-room' ? NO_VALUE : number(games[game])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<ul>
  {#if isAllHere}<li>{t.statsData.allHere}</li>{/if}
  {#each additions as { player: { id, name }, historyOnly, totalsOnly, spinsLeft } (id)}
    {#if historyOnly > 0}<li>{t.statsData.historyOnly(name, historyOnly)}</li>{/if}
    {#if totalsOnly > 0}<li class="problem">{t.statsData.totalsOnly(name, totalsOnly)}</li>{/if}
    {#if spinsLeft}<li>{t.statsData.spinsLeft(name)}</li>{/if}
  {/each}
  {#if brokenGames > 0}<li class="problem">{t.statsData.brokenGames(brokenGames)}</li>{/if}
  {#if bots > 0}<li>{t.statsData.bots(bots)}</li>{/if}
  {#if finishedThere > 0}<li>{t.statsData.finishedThere(finishedThere)}</li>{/if}
  <li>{t.statsData.restStays}</li>
</ul>
