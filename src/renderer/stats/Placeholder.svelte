<!-- @component Fills a section that has nothing to show, says why, and offers a way on. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import Icon from '../ui/Icon.svelte'

  interface Props {
    icon: Component
    title: string
    note: string
    /** Its buttons. */
    children: Snippet
  }

  const { icon, title, note, children }: Props = $props()
</script>

<div class="placeholder">
  <Icon of={icon} size={5.5} />
  <h2>{title}</h2>
  <p class="quiet">{note}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .placeholder {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: min(1rem, var(--gap));
    padding: 1rem;
    border-radius: var(--radius);
    background: radial-gradient(closest-side, var(--raised), var(--panel));
    text-align: center;
  }

  h2 {
    font-size: 1.7rem;
  }

  p {
    max-width: 26rem;
  }
</style>
