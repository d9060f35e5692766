<!-- @component The Nile at dusk, behind the temple. In Hold & Win the sun comes up over it. -->
<script lang="ts">
  import { fade } from 'svelte/transition'
  import { pace } from '../ui/motion.svelte'
  import { picture } from './art'

  const { sunUp }: { sunUp: boolean } = $props()
</script>

<div>
  <img src={picture('dusk')} alt="" draggable="false" />
  {#if sunUp}
    <img src={picture('dawn')} alt="" draggable="false" transition:fade={{ duration: 450 * pace() }} />
  {/if}
</div>

<style>
  /* Only the backdrop is rounded, since a round clip on all that moves is slow to draw in software. */
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    border: 0.13em solid var(--gold-dark);
    border-radius: 1.5em;
    background: #120c2c;
  }

  /* The drawings' units are tenths of an em from the middle of the reels. */
  img {
    position: absolute;
    top: calc(var(--middle) - 60em);
    left: calc(50% - 70em);
    width: 140em;
  }
</style>
