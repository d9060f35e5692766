<!-- @component A row of headline figures. -->
<script lang="ts" module>
  export interface Tile {
    name: string
    value: string
    note: string
  }
</script>

<script lang="ts">
  const { tiles }: { tiles: Tile[] } = $props()

  /** In em. A figure too long for its tile is set smaller. */
  const LETTER_WIDTH = 0.56
</script>

<dl>
  {#each tiles as { name, value, note } (name)}
    <div>
      <dt class="small">{name}</dt>
      <dd class="title">
        <span style:font-size="min(1em, {100 / (value.length * LETTER_WIDTH)}cqw)">{value}</span>
      </dd>
      <dd class="quiet small">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    gap: min(1rem, var(--gap));
  }

  div {
    container-type: inline-size;
    flex: 1;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: linear-gradient(160deg, var(--raised), var(--panel) 70%);
  }

  .title {
    color: var(--gold-light);
    font-size: 1.8rem;
    line-height: 1.3;
    white-space: nowrap;
  }

  .quiet {
    line-height: 1.25;
  }
</style>
