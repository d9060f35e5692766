<!-- @component Names what a line chart draws, each beside a sample of it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import ChartPath from './ChartPath.svelte'

  interface Props {
    lines: readonly { name: string; colour: string; dash: string }[]
    reference?: string
    band?: string
    innerBand?: string
  }

  const { lines, reference, band, innerBand }: Props = $props()

  const STROKE = 'M0 1H2'
  const BOX = 'M0 0H2V2H0Z'
</script>

{#snippet entry(name: string, ink: ComponentProps<typeof ChartPath>)}
  <li>
    <svg viewBox="0 0 2 2" preserveAspectRatio="none" aria-hidden="true"><ChartPath {...ink} /></svg>{name}
  </li>
{/snippet}

<ul>
  {#each lines as { name, colour, dash }, index (index)}
    {@render entry(name, { kind: 'line', d: STROKE, colour, dash })}
  {/each}
  {#if reference}{@render entry(reference, { kind: 'reference', d: STROKE })}{/if}
  {#if innerBand}{@render entry(innerBand, { kind: 'inner-band', d: BOX })}{/if}
  {#if band}{@render entry(band, { kind: 'band', d: BOX })}{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2em 1.2em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;

    svg {
      flex: none;
      width: 1.7em;
      height: 0.8em;
    }
  }
</style>
