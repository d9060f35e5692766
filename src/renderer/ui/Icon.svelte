<script lang="ts">
  import type { Component } from 'svelte'
  import type { Tone } from './Gradients.svelte'

  interface Props {
    of: Component
    /** A plain icon has the colour of the text around it. */
    tone?: Tone | 'plain'
    /** In em. */
    size?: number
  }

  const { of: Picture, tone = 'gold', size = 1.2 }: Props = $props()
</script>

<span
  aria-hidden="true"
  style:font-size="{size}em"
  style:fill={tone === 'plain' ? 'currentColor' : `url(#tone-${tone})`}
>
  <Picture />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    vertical-align: middle;
  }

  span :global(path) {
    fill: inherit;
  }
</style>
