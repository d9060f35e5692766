<!-- @component A game's screen: one stage, which never scrolls, and one side panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../locales'

  interface Props {
    children: Snippet
    side: Snippet
    /** Stays in view at the foot of the side panel. */
    actions?: Snippet
  }

  const { children, side, actions }: Props = $props()
</script>

<div class="screen">
  <div class="stage">{@render children()}</div>
  <aside aria-label={t.common.details}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="panels" tabindex="0" role="group" aria-label={t.common.details}>{@render side()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </aside>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
  }

  .stage {
    container-type: size;
  }

  aside,
  .panels {
    display: flex;
    flex-direction: column;
    gap: min(0.8rem, var(--gap));
    min-height: 0;
  }

  .panels {
    position: relative;
    flex: 1;
    overflow-y: auto;
    border-radius: var(--radius);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;

    > :global(.button) {
      flex: 1 auto;
      padding-inline: 0.4em;
      font-size: 0.94em;
    }
  }
</style>
