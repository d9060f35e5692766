<!-- @component A coach's panel, with a switch for each person. The contents exist only while one is on. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { people, type TableView } from '../../shared/table/types'
  import { appState, changePreferences, playerWith, preferencesOf } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import type { TableId } from '../../shared/table/schemas'

  const { table, tableId, children }: { table: TableView; tableId: TableId; children: Snippet } = $props()
  const { game, seats } = $derived(table)
  const seated = $derived(people(seats).map((seat) => seats[seat].id))
  /** Whoever watches two bots has their own switch. */
  const ids = $derived(seated.length > 0 ? seated : [appState.players.active])
</script>

{#snippet toggle(id: string, label: string)}
  <input
    type="checkbox"
    role="switch"
    aria-label={label}
    checked={preferencesOf(game, id).coach}
    onchange={({ currentTarget }) => changePreferences(game, { coach: currentTarget.checked }, id)}
  />
{/snippet}

<Panel title={t.table.coach}>
  {#snippet extra()}
    {#if ids.length === 1}{@render toggle(ids[0], t.table.coach)}{/if}
  {/snippet}
  {#if ids.length > 1}
    <div class="people small">
      {#each ids as id (id)}
        {const name = $derived(playerWith(id)?.name ?? '')}
        <label>
          {@render toggle(id, t.table.coachFor(name))}<span class="clipped"><Shortened text={name} /></span>
        </label>
      {/each}
    </div>
  {/if}
  {#if ids.some((id) => preferencesOf(game, id).coach)}
    {@render children()}
  {:else}
    {const { offer, marked } = $derived(gameMessages(game).coach)}
    <p class="quiet small">{offer} {tableId === 'practice' ? '' : marked}</p>
  {/if}
</Panel>

<style>
  .people {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6em;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  input {
    flex: none;
  }
</style>
