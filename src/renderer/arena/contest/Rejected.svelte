<!-- @component The entries that do not play, each with its reason. -->
<script lang="ts">
  import type { RejectedEntry } from '../../../shared/arena/contests'
  import { arena } from '../arena.svelte'
  import { rejectionText } from '../fault-text'

  const { rejected }: { rejected: readonly RejectedEntry[] } = $props()
</script>

<ul>
  {#each rejected as entry (entry)}
    {const { name, path, botRef } = $derived(entry)}
    <li>
      {#if botRef && botRef.kind !== 'version'}
        <button class="link" onclick={() => arena.edit(botRef, 'error' in entry ? entry.error.line : null)}>
          {name}
        </button>
      {:else}
        <b title={path}>{name}</b>
      {/if}
      <span class="problem selectable">{rejectionText(entry)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  .link,
  b {
    margin-right: 0.5em;
    outline-offset: -0.14rem;
    font-weight: 500;
  }
</style>
