<!-- @component A path of a line chart, drawn alike in the plot and in the legend. -->
<script lang="ts">
  interface Props {
    kind: 'line' | 'tint' | 'band' | 'inner-band' | 'reference'
    d: string | null
    colour?: string
    dash?: string
  }

  const { kind, d, colour, dash }: Props = $props()
</script>

<path
  class={kind}
  {d}
  vector-effect="non-scaling-stroke"
  style:color={colour}
  style:stroke-dasharray={dash}
/>

<style>
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.14rem;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .tint {
    fill: currentColor;
    fill-opacity: 0.13;
  }

  .band {
    fill: var(--defence);
    fill-opacity: 0.14;
    stroke: var(--defence);
    stroke-opacity: 0.3;
  }

  .inner-band {
    fill: var(--defence);
    fill-opacity: 0.36;
  }

  .reference {
    stroke: var(--text);
    stroke-width: 0.07rem;
    stroke-dasharray: 0.25em 0.3em;
    stroke-opacity: 0.7;
  }
</style>
