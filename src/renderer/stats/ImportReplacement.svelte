<!-- @component What replacing everything with a file would do. -->
<script lang="ts">
  import type { ImportPreview } from '../../shared/transfer/types'
  import { GAME_IDS } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import { number } from '../locales/format'
  import Avatar from '../ui/Avatar.svelte'

  const { preview }: { preview: ImportPreview } = $props()
  const { kept, dropped, restored } = $derived(preview.unfinished)
</script>

<table class="figures">
  {#each ['incoming', 'replaced'] as const as side (side)}
    <tbody>
      <tr class="heading">
        <th class="title">{t.statsData[side]}</th>
        {#each [...GAME_IDS.map((game) => gameMessages(game).stats.played), t.statsData.spins] as name, index (index)}
          <th class="quiet small">{name}</th>
        {/each}
      </tr>
      {#each preview[side] as { id, name, face, games, spins } (id)}
        <tr>
          <th scope="row" class="clipped"><Avatar {face} size={1.6} /> {name}</th>
          {#each [...GAME_IDS.map((game) => games[game]), spins] as count, index (index)}<td>
              {number(count)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>
<ul>
  <li>{t.statsData.historyHolds(preview.games)}</li>
  {#if preview.brokenGames > 0}<li class="problem">
      {t.statsData.brokenGames(preview.brokenGames)}
    </li>{/if}
  {#each preview.miscounted as name (name)}<li class="problem">{t.statsData.miscounted(name)}</li>{/each}
  {#if preview.settings}<li>{t.statsData.settings}</li>{/if}
  {#if preview.lab}<li>{t.statsData.lab[preview.lab]}</li>{/if}
  {#if preview.bots > 0}<li>{t.statsData.bots(preview.bots)}</li>{/if}
  {#if restored > 0}<li>{t.statsData.restored(restored)}</li>{/if}
  {#if kept > 0}<li>{t.statsData.kept(kept)}</li>{/if}
  {#if dropped > 0}<li class="problem">{t.statsData.dropped(dropped)}</li>{/if}
</ul>

<style>
  table.figures {
    .heading {
      border: 0;
    }

    .title {
      font-weight: 700;
    }

    tbody + tbody .heading th {
      padding-top: 1em;
    }
  }
</style>
