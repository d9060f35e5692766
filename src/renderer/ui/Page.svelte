<!-- @component A screen for reading, which scrolls under its title. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** Goes at the end of the title's line. */
    extra?: Snippet
    children: Snippet
  }

  const { title, extra, children }: Props = $props()
</script>

<div class="page">
  <header>
    <h1>{title}</h1>
    {@render extra?.()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="contents" tabindex="0" role="group" aria-label={title}>{@render children()}</div>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    min-height: calc(2.25rem + 2 * var(--gap));
    padding: calc(0.6 * var(--gap)) var(--gap);
  }

  h1 {
    color: var(--gold-light);
  }

  .contents {
    position: relative;
    padding: 0 var(--gap) var(--gap);
    overflow-y: auto;
    outline-offset: -0.2rem;
  }
</style>
