<!-- @component What charts share: the axes, the grid, the legend's place and the read-out. It fills its container, or the rest of a panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLAttributes } from 'svelte/elements'
  import type { Axis, Readout, Tick } from './chart'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    x: Axis
    y: Axis
    /** The marks of each axis, given about how many there is room for. */
    xTicks(count: number): Tick[]
    yTicks(count: number): Tick[]
    /** Given when there is nothing to draw. */
    empty?: string
    readout?: Readout
    /** Where the pointer is, as a percentage of the plot's width. */
    onhover(at?: number): void
    legend?: Snippet
    children: Snippet
  }

  const { x, y, xTicks, yTicks, empty, readout, onhover, legend, children, ...plot }: Props = $props()

  /** Where the end of the x axis begins, as a percentage. */
  const END = 97
  /** A generous width for a letter, in em. */
  const LETTER = 0.6

  // Observed, since reading `clientWidth` would make every chart lay the whole page out as it mounts.
  let plotBox = $state.raw<DOMRectReadOnly>()
  let emBox = $state.raw<DOMRectReadOnly>()
  const { width, height } = $derived(plotBox ?? new DOMRect())
  const em = $derived(emBox?.width || 13)
  const across = $derived(empty === undefined ? xTicks(Math.max(2, width / em / 6)).filter(hasRoom) : [])
  const up = $derived(empty === undefined ? yTicks(Math.max(2, height / em / 3.6)) : [])

  /** A mark at the very end is set to the left of its place, where it may run into the one before. */
  function hasRoom({ at, text }: Tick, index: number, ticks: Tick[]): boolean {
    if (at <= END || index === 0) return true
    const before = ticks[index - 1]
    return ((at - before.at) / 100) * width > (text.length + before.text.length / 2) * LETTER * em
  }

  function hover(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.getBoundingClientRect()
    onhover((100 * (event.clientX - box.left)) / box.width)
  }
</script>

<div class="chart small">
  <div class="em" bind:contentRect={emBox}></div>
  {#if y.title || legend}
    <div class="top">
      <span>{y.title}</span>
      {@render legend?.()}
    </div>
  {/if}
  {#if !y.hidden}
    <div class="y" aria-hidden="true">
      {#each up as { at, text } (at)}<span style:top="{100 - at}%">{text}</span>{/each}
    </div>
  {/if}
  <div
    role="img"
    {...plot}
    class="plot"
    bind:contentRect={plotBox}
    onpointermove={hover}
    onpointerleave={() => onhover()}
  >
    {#if !y.hidden}
      {#each up as { at } (at)}<div class="rule" style:bottom="{at}%"></div>{/each}
    {/if}
    {#if empty === undefined}{@render children()}{:else}<p class="empty">{empty}</p>{/if}
    {#if readout}
      <div class="readout" style:--at="{readout.at}%">
        <div class={{ leftward: readout.at > 50 }}>
          <strong>{readout.title}</strong>
          {#each readout.rows as { name, text }, index (index)}
            <p><span>{name}</span><b>{text}</b></p>
          {/each}
        </div>
      </div>
    {/if}
  </div>
  {#if !x.hidden}
    <div class="x" aria-hidden="true">
      {#each across as { at, text } (at)}
        <span class={{ last: at > END, first: y.hidden && at < 3 }} style:left="{at}%">{text}</span>
      {/each}
    </div>
  {/if}
  {#if x.title}<div class="x-title">{x.title}</div>{/if}
</div>

<style>
  .chart {
    position: relative;
    display: grid;
    grid-template: 'top top' auto 'y plot' minmax(0, 1fr) '. x' auto '. title' auto / auto minmax(0, 1fr);
    flex: 1;
    width: 100%;
    height: 100%;
    min-height: 3rem;
    contain: size;
    padding: 0.5em 0.3em 0.2em 0;
    color: var(--quiet);
    line-height: 1.3;
  }

  /* Tells how large the text is just now, so that marks thin out as it grows. */
  .em {
    position: absolute;
    width: 1em;
  }

  .top {
    display: flex;
    grid-area: top;
    justify-content: space-between;
    gap: 1.5em;
    margin: -0.5em 0 1em;
  }

  /* The marks share one cell, which makes the axis as wide as the widest. */
  .y {
    display: grid;
    grid-area: y;
    grid-template-rows: 100%;
    place-items: start end;
    padding-right: 0.6em;

    span {
      position: relative;
      grid-area: 1 / 1;
      white-space: nowrap;
      translate: 0 -50%;
    }
  }

  .x {
    position: relative;
    grid-area: x;
    height: 1.7em;

    span {
      position: absolute;
      bottom: 0;
      white-space: nowrap;
      translate: -50%;
    }

    .first {
      translate: 0;
    }

    .last {
      translate: -100%;
    }
  }

  .x-title {
    grid-area: title;
    padding-top: 0.2em;
    text-align: center;
  }

  .plot {
    position: relative;
    grid-area: plot;
    border-bottom: var(--hair) solid var(--line);

    &[tabindex] {
      cursor: pointer;
    }
  }

  .rule {
    position: absolute;
    width: 100%;
    border-top: var(--hair) solid var(--raised);
  }

  .empty {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 0 1em;
    text-align: center;
  }

  /* Its first column gives way when the box would run out of the plot. */
  .readout {
    position: absolute;
    z-index: 1;
    top: 0;
    display: grid;
    grid-template-columns: minmax(0, var(--at)) max-content;
    width: 100%;
    pointer-events: none;

    &:has(.leftward) {
      direction: rtl;
      grid-template-columns: minmax(0, calc(100% - var(--at))) max-content;
    }

    div {
      grid-column: 2;
      max-width: 22em;
      margin: 0 0.8em;
      padding: 0.45em 0.7em;
      border: var(--hair) solid var(--line);
      border-radius: 0.5em;
      background: color-mix(in srgb, var(--night) 92%, transparent);
      direction: ltr;
    }

    p {
      display: flex;
      justify-content: space-between;
      gap: 1em;
    }

    strong,
    b {
      color: var(--text);
      font-weight: 600;
    }
  }
</style>
