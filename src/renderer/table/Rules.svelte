<script lang="ts">
  const { rules }: { rules: string[] } = $props()
</script>

<ol>
  {#each rules as rule, index (index)}
    <li><span class="title" aria-hidden="true">{index + 1}</span>{rule}</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.7em;
  }

  li {
    display: grid;
    grid-template-columns: 1.4em 1fr;
    align-items: baseline;
  }

  span {
    color: var(--gold);
    font-size: 1.25em;
  }
</style>
