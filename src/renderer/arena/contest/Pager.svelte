<!-- @component Steps through a long list, so that only a page of it is ever drawn. -->
<script lang="ts">
  import { t } from '../../locales'

  let { page = $bindable(), size, total }: { page: number; size: number; total: number } = $props()
  const last = $derived(Math.ceil(total / size) - 1)
</script>

{#snippet step(sign: string, label: string, to: number)}
  {const within = $derived(Math.max(0, Math.min(last, to)))}
  <button
    class="button ghost slim"
    aria-label={label}
    aria-disabled={within === page}
    onclick={() => (page = within)}
  >
    {sign}
  </button>
{/snippet}

{#if last > 0}
  <div class="small">
    <span class="quiet">{t.arena.showing(page * size + 1, Math.min(total, (page + 1) * size), total)}</span>
    {@render step('«', t.arena.pages.first, 0)}
    {@render step('‹', t.arena.pages.previous, page - 1)}
    {@render step('›', t.arena.pages.next, page + 1)}
    {@render step('»', t.arena.pages.last, last)}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    white-space: nowrap;
  }
</style>
