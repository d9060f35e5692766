<script lang="ts">
  import { t } from '../../locales'
  import BotList from './BotList.svelte'
  import type { BotDocument } from './document.svelte'
  import EditorPane from './EditorPane.svelte'
  import QuickMatch from './QuickMatch.svelte'
  import Reference from './Reference.svelte'
  import Versions from './Versions.svelte'

  const { document }: { document: BotDocument } = $props()
</script>

<div class="workshop">
  <BotList />
  <div class="middle">
    <EditorPane {document} />
    {#if document.sample === undefined && document.hasText}{#key document}<Versions {document} />{/key}{/if}
  </div>
  <aside aria-label={t.common.details}>
    <QuickMatch {document} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div tabindex="0" role="group" aria-label="API"><Reference game={document.game} /></div>
  </aside>
</div>

<style>
  .workshop {
    display: grid;
    grid-template: minmax(0, 1fr) / 10.5rem minmax(0, 1fr) 17rem;
    gap: 0.8rem;
  }

  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.8rem;
  }

  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.8rem;

    div {
      overflow-y: auto;
      border-radius: var(--radius);
      background: var(--panel);
    }
  }
</style>
