<script lang="ts">
  import { tick } from 'svelte'
  import { MAX_PLAYERS, type PlayerSummary } from '../../shared/players/types'
  import { appState } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { navigation } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import PlayerEditor from './PlayerEditor.svelte'

  const { onswitch }: { onswitch?(): void } = $props()

  let editing = $state.raw<{ player?: PlayerSummary } | null>(null)
  let removing = $state.raw<PlayerSummary | null>(null)

  let addButton: HTMLButtonElement | undefined = $state()

  async function change(name: 'players:switch' | 'players:remove', id: string): Promise<void> {
    appState.players = await call(name, { id })
    // A replay or a practice game may have been the last player's.
    navigation.go(navigation.screen)
    if (name === 'players:switch') onswitch?.()
  }

  async function remove(id: string): Promise<void> {
    await change('players:remove', id)
    // The button that had the focus has gone with its player.
    await tick()
    addButton?.focus()
  }
</script>

<ul>
  {#each appState.players.all as player (player.id)}
    {const { id, name, face } = $derived(player)}
    {const active = $derived(id === appState.players.active)}
    <li>
      <!-- svelte-ignore a11y_autofocus (in a dialog, Enter must not switch to whoever is listed first) -->
      <button
        class="player"
        aria-pressed={active}
        autofocus={active && onswitch !== undefined}
        onclick={() => change('players:switch', id)}
      >
        <Avatar {face} size={2.6} />
        <span class="clipped">{name}</span>
        {#if active}<em class="small">{t.players.playing}</em>{/if}
      </button>
      <button
        class="button ghost small"
        aria-label={t.players.editOf(name)}
        onclick={() => (editing = { player })}
      >
        {t.players.edit}
      </button>
      {#if appState.players.all.length > 1}
        <button
          class="button ghost small"
          aria-label={t.players.removeOf(name)}
          onclick={() => (removing = player)}
        >
          {t.players.remove}
        </button>
      {/if}
    </li>
  {/each}
</ul>
<div>
  <button
    bind:this={addButton}
    class="button"
    disabled={appState.players.all.length >= MAX_PLAYERS}
    onclick={() => (editing = {})}
  >
    {t.players.add}
  </button>
</div>

{#if editing}<PlayerEditor player={editing.player} onclose={() => (editing = null)} />{/if}
{#if removing}
  {const { id, name } = $derived(removing)}
  <Confirm
    title={t.players.removeOf(name)}
    action={t.players.remove}
    onconfirm={() => remove(id)}
    onclose={() => (removing = null)}
  >
    <p>{t.players.removeWarning}</p>
  </Confirm>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  li,
  .player {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .player {
    flex: 1;
    gap: 0.7rem;
    min-width: 0;
    padding: 0.3rem 0.9rem 0.3rem 0.3rem;
    border-radius: 2rem;

    &:hover,
    &[aria-pressed='true'] {
      background: var(--raised);
    }
  }

  em {
    margin-left: auto;
    color: var(--gold);
    font-style: normal;
  }
</style>
