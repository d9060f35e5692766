<!-- @component The text that a bot played with, as the contest saved it. -->
<script lang="ts">
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import Pager from './Pager.svelte'

  const PAGE = 300

  const { id, contestant, faultyLines }: { id: string; contestant: number; faultyLines: (number | null)[] } =
    $props()
  let page = $state(0)
</script>

{#await call('arena:source', { id, contestant }) then source}
  {#if source !== null}
    {const lines = source.trimEnd().split(/\r\n?|\n/)}
    <Panel title={t.arena.source}>
      {#snippet extra()}<Pager bind:page size={PAGE} total={lines.length} />{/snippet}
      <ol class="selectable">
        {#each lines.slice(page * PAGE, (page + 1) * PAGE) as text, index (index)}
          {const line = $derived(page * PAGE + index + 1)}
          <li class={[faultyLines.includes(line) && 'faulty']} data-line={line}><code>{text}</code></li>
        {/each}
      </ol>
    </Panel>
  {/if}
{/await}

<style>
  ol {
    padding: 0.5rem 0;
    border-radius: 0.5rem;
    background: var(--night);
  }

  li {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.8rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;

    &::before {
      color: var(--quiet);
      content: attr(data-line);
      font: max(11px, 0.76rem) / 1.5 var(--code-font);
      text-align: right;
    }
  }

  .faulty {
    background: color-mix(in srgb, var(--bad) 18%, var(--night));
  }
</style>
