<!-- @component A point of a plot, placed in percentages. One above or below the plot is not drawn. -->
<script lang="ts">
  interface Props {
    left: number
    top: number
    colour?: string
    kind?: 'selected' | 'marker'
  }

  const { left, top, colour, kind }: Props = $props()
</script>

{#if top >= 0 && top <= 100}
  <div class={['dot', kind]} style:left="{left}%" style:top="{top}%" style:color={colour}></div>
{/if}

<style>
  .dot {
    position: absolute;
    width: 0.55rem;
    height: 0.55rem;
    border-radius: 50%;
    background: currentColor;
    color: var(--attack);
    outline: 0.1rem solid var(--panel);
    translate: -50% -50%;
  }

  .selected {
    outline: 0.12rem solid var(--text);
    outline-offset: 0.16rem;
  }

  .marker {
    border-radius: 0.08rem;
    rotate: 45deg;
  }
</style>
