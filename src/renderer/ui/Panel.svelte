<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** Goes at the end of the title's line. */
    extra?: Snippet
    children?: Snippet
  }

  const { title, extra, children }: Props = $props()
</script>

<section aria-label={title}>
  <header>
    <h2>{title}</h2>
    {@render extra?.()}
  </header>
  {@render children?.()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.9rem 1rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }

  @container page (height < 44rem) {
    section {
      gap: 0.4rem;
      padding: 0.55rem 0.8rem;
    }
  }
</style>
