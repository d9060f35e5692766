<!-- @component The temple by the Nile at dusk. In Hold & Win the sun comes up behind it. -->
<script lang="ts">
  import { fade } from 'svelte/transition'
  import { pace } from '../ui/motion.svelte'
  import { picture } from './art'

  const { sunUp }: { sunUp: boolean } = $props()
</script>

<img class="scenery" src={picture('dusk')} alt="" draggable="false" />
{#if sunUp}<img
    class="scenery"
    transition:fade={{ duration: 450 * pace() }}
    src={picture('dawn')}
    alt=""
    draggable="false"
  />{/if}
<img class="temple" src={picture('temple')} alt="" draggable="false" />

<style>
  img {
    position: absolute;
  }

  /* The drawings' units are tenths of an em from the middle of the reels. */
  .scenery {
    top: -60em;
    left: -70em;
    width: 140em;
  }

  .temple {
    top: -19em;
    left: -21em;
    width: 42em;
  }
</style>
