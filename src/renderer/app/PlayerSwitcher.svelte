<script lang="ts">
  import { t } from '../locales'
  import PlayerList from '../screens/settings/PlayerList.svelte'
  import Avatar from '../ui/Avatar.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { activePlayer } from './house.svelte'

  let open = $state(false)
  const { name, face } = $derived(activePlayer())
</script>

<button
  class="stop"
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
