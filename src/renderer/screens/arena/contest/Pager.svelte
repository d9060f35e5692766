<!-- @component Steps through a long list, so that only a page of it is ever drawn. -->
<script lang="ts">
  import { t } from '../../../i18n/arena'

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
    <span class="quiet">{t.showing(page * size + 1, Math.min(total, (page + 1) * size), total)}</span>
    {@render step('«', t.pages.first, 0)}
    {@render step('‹', t.pages.previous, page - 1)}
    {@render step('›', t.pages.next, page + 1)}
    {@render step('»', t.pages.last, last)}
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
