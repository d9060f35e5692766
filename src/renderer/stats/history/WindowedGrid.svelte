<!--
  @component A table of any number of equal rows, of which only those on screen exist. It fills its container, and
  takes its columns from `--columns`. The focus stays on the table, so it outlasts every row.
-->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLAttributes } from 'svelte/elements'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    total: number
    /** The first row on screen, which may be a fraction, and the marked one. */
    place: { top: number; active: number }
    header: Snippet
    row: Snippet<[index: number]>
    /** For a double click on a row. */
    onopen(index: number): void
    /** For a key that does not move the mark. */
    onkey(event: KeyboardEvent, index: number): void
  }

  let { total, place = $bindable(), header, row, onopen, onkey, ...grid }: Props = $props()

  /** In pixels. Chromium's limit is 33 million of the screen's own, of which a zoomed page has several to one. */
  const MAX_SCROLL = 2_000_000

  const id = $props.id()
  let scroller: HTMLElement
  let frameBox = $state.raw<DOMRectReadOnly>()
  let headerBox = $state.raw<DOMRectReadOnly>()
  /** Where the scroll bar was when it last agreed with `place`. */
  let scrolled = 0

  const rowHeight = $derived(headerBox?.height || 1)
  const fitting = $derived(frameBox && headerBox ? Math.max(1, frameBox.height / rowHeight - 1) : 0)
  const lastTop = $derived(Math.max(0, total - fitting))
  const range = $derived(Math.min(MAX_SCROLL, Math.ceil(lastTop * rowHeight)))
  const top = $derived(Math.min(place.top, lastTop))
  const active = $derived(Math.min(place.active, total - 1))
  const first = $derived(Math.floor(top))
  const end = $derived(Math.min(total, Math.ceil(top + fitting)))
  const indices = $derived(Array.from({ length: end - first }, (_, index) => first + index))

  function clamp(value: number, low: number, high: number): number {
    return Math.max(low, Math.min(high, value))
  }

  // The bar follows `place`, which is the more exact of the two in a long table.
  $effect(() => {
    const wanted = lastTop > 0 ? (top / lastTop) * range : 0
    if (Math.abs(wanted - scroller.scrollTop) < 1) return
    scroller.scrollTop = wanted
    scrolled = scroller.scrollTop
  })

  function followBar(): void {
    if (scroller.scrollTop === scrolled) return
    scrolled = scroller.scrollTop
    place.top = range - scrolled < 1 ? lastTop : (scrolled / range) * lastTop
  }

  /** Where a pixel of the bar stands for more than one of the table, the wheel would skip rows. */
  function followWheel(event: WheelEvent): void {
    if (range < MAX_SCROLL || event.ctrlKey) return
    event.preventDefault()
    place.top = clamp(top + event.deltaY / rowHeight, 0, lastTop)
  }

  /** The table keeps the focus, even from a button in the row. */
  function mark(event: MouseEvent, index: number): void {
    event.preventDefault()
    scroller.focus({ preventScroll: true })
    place.active = index
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    // A mark that was scrolled out of sight comes back at the nearest row.
    const from = clamp(active, first, end - 1)
    const page = Math.floor(fitting)
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -total, End: total }[
      event.key
    ]
    if (by === undefined) return from === active ? onkey(event, active) : undefined
    event.preventDefault()
    const next = clamp(from + by, 0, total - 1)
    const moved = Math.abs(by) > 1 ? top + by : top
    place = { active: next, top: clamp(clamp(moved, next + 1 - fitting, next), 0, lastTop) }
  }
</script>

<div
  {...grid}
  class="scroller"
  role="grid"
  tabindex="0"
  aria-rowcount={total + 1}
  aria-activedescendant={indices.includes(active) ? `${id}-${active}` : undefined}
  bind:this={scroller}
  bind:contentRect={frameBox}
  onscroll={followBar}
  onwheel={followWheel}
  {onkeydown}
>
  <div class="frame">
    <div class="line header" role="row" aria-rowindex={1} bind:contentRect={headerBox}>
      {@render header()}
    </div>
    <div role="rowgroup" style:translate="0 {(first - top) * rowHeight}px">
      {#each indices as index (index)}
        <!-- svelte-ignore a11y_interactive_supports_focus (the table holds the focus for its rows) -->
        <div
          class="line"
          role="row"
          id="{id}-{index}"
          aria-rowindex={index + 2}
          aria-selected={index === active}
          onmousedown={(event) => mark(event, index)}
          ondblclick={({ target }) => (target as Element).closest('button') ?? onopen(index)}
        >
          {@render row(index)}
        </div>
      {/each}
    </div>
  </div>
  <div style:height="{range}px"></div>
</div>

<style>
  .scroller {
    overflow: hidden auto;
    border-radius: inherit;
    outline: none;
    contain: size;
    overflow-anchor: none;
    scrollbar-gutter: stable;
  }

  .frame {
    position: sticky;
    top: 0;
    height: 100%;
    contain: paint;
  }

  .line {
    position: relative;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: 0.5em;
    height: 2.5rem;
    padding-inline: 0.5rem;
    box-shadow: 0 calc(-1 * var(--hair)) var(--raised) inset;
    white-space: nowrap;
  }

  .header {
    z-index: 1;
    background: var(--panel);
  }

  .line:not(.header):hover {
    background: #ffffff08;
  }

  .scroller:focus [aria-selected='true'] {
    background: var(--raised);
  }

  .scroller:focus-visible [aria-selected='true'],
  .scroller:focus-visible:not([aria-activedescendant]) .header {
    border-radius: 0.5rem;
    outline: 0.14rem solid var(--gold-light);
    outline-offset: -0.14rem;
  }
</style>
