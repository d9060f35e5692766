<script lang="ts">
  import { activePlayer } from '../app/app-state.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import PlayerList from './PlayerList.svelte'

  let open = $state(false)
  const { name, face } = $derived(activePlayer())
</script>

<button
  class="item"
  aria-label={t.players.switchFrom(name)}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  <Avatar {face} size={3.2} />
  <span class="clipped">{name}</span>
</button>

{#if open}
  <Dialog title={t.players.whoIsPlaying} onclose={() => (open = false)}>
    <PlayerList onswitch={() => (open = false)} />
  </Dialog>
{/if}

<style>
  button {
    margin-top: auto;
  }
</style>
