<!-- @component The line that says whose figures these are, with a section's controls at its end. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { activePlayer } from '../app/app-state.svelte'
  import Avatar from '../ui/Avatar.svelte'

  const { note = '', children }: { note?: string; children?: Snippet } = $props()
  const { name, face } = $derived(activePlayer())
</script>

<div class="header">
  <Avatar {face} size={3} />
  <div class="text">
    <h2 class="clipped">{name}</h2>
    <p class="quiet small" role="status">{note}</p>
  </div>
  {@render children?.()}
</div>

<style>
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.8rem;
  }

  .text {
    flex: 1 1 9rem;
    min-width: 0;
  }

  p {
    min-height: 1lh;
  }

  h2 {
    font-size: 1.3rem;
  }
</style>
