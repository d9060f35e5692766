<!-- @component A run's main figures, side by side. -->
<script lang="ts">
  import { NO_VALUE } from './figures'

  const { tiles }: { tiles: readonly { name: string; value?: string | null; note?: string | null }[] } =
    $props()
</script>

<dl>
  {#each tiles as { name, value, note } (name)}
    <div>
      <dt class="quiet small">{name}</dt>
      <dd class="value selectable" style:--characters={value?.length ?? 1}>
        {value ?? NO_VALUE}
      </dd>
      <dd class="quiet small">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.8rem;
  }

  div {
    container-type: inline-size;
    padding: 0.55rem 1rem;
    border-radius: var(--radius);
    background: linear-gradient(160deg, var(--raised), var(--panel) 70%);
  }

  /* The body font has digits of equal width, so the number does not shift as it counts up. */
  .value {
    color: var(--gold-light);
    font-size: min(1.35rem, 100cqw / (0.6 * var(--characters)));
    font-weight: 600;
    line-height: 1.7rem;
    white-space: nowrap;
  }
</style>
