<!-- @component Lines over a shared x. It fills its container, which must have a height. -->
<script lang="ts">
  import { area, line } from 'd3-shape'
  import {
    axisScale,
    type Axis,
    type Band,
    type ChartLine,
    type Marker,
    type Point,
    type Readout,
  } from './chart'
  import ChartPath from './ChartPath.svelte'
  import Dot from './Dot.svelte'
  import Frame from './Frame.svelte'
  import Legend from './Legend.svelte'

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string
    lines: readonly ChartLine[]
    x?: Axis
    y?: Axis
    band?: Band
    /** Drawn inside `band`, which makes a fan. */
    innerBand?: Band
    /** A level to compare with. It is in the legend if it has a name. */
    reference?: { y: number; name?: string }
    markers?: readonly Marker[]
    /** The x that stands out. */
    selected?: number
    /** Lets a click or the arrow keys choose an x. */
    onselect?(x: number): unknown
    /** Shown by default when there is more than one thing to name. */
    legend?: boolean
    /** What to say when there are no points. */
    empty?: string
  }

  const {
    label,
    lines,
    x = {},
    y = {},
    band,
    innerBand,
    reference,
    markers = [],
    selected,
    onselect,
    legend,
    empty = '',
  }: Props = $props()

  const COLOURS = ['var(--gold)', 'var(--defence)', 'var(--good)', 'var(--attack)']
  const DASHES = ['none', '0.55em 0.4em', '0.01em 0.4em', '0.8em 0.4em 0.01em 0.4em']
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }

  const drawn = $derived(
    lines.map((each, index) => ({
      ...each,
      colour: each.colour ?? COLOURS[index % COLOURS.length],
      dash: DASHES[index % DASHES.length],
    })),
  )
  const points = $derived(lines.flatMap((each) => each.points))
  const banded = $derived(band?.points ?? [])
  const stops = $derived([...new Set([...points, ...banded].map((point) => point.x))].sort((a, b) => a - b))
  const heights = $derived([
    ...[...points, ...markers, ...(reference ? [reference] : [])].map((point) => point.y),
    ...banded.flatMap(({ low, high }) => [low, high]),
  ])
  const across = $derived(axisScale(x, stops, false))
  const up = $derived(axisScale(y, heights, true))
  const named = $derived(legend ?? lines.length + Number(!!band) + Number(!!reference?.name) > 1)

  const left = (point: { x: number }): number => across.place(point.x)
  const top = (point: { y: number }): number => 100 - up.place(point.y)
  const stroke = line<Point>(left, top)
  const tint = area<Point>(left, () => (reference ? top(reference) : 100), top)
  const ribbon = area<Band['points'][number]>(
    left,
    ({ low }) => top({ y: low }),
    ({ high }) => top({ y: high }),
  )

  let pointer = $state<number>()
  const hovered = $derived(pointer === undefined ? undefined : nearest(pointer))

  function nearest(at: number): number | undefined {
    const distance = (stop: number): number => Math.abs(across.place(stop) - at)
    return stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best), stops[0] ?? NaN)
  }

  function read(stop: number): Readout {
    const here = (point: { x: number }): boolean => point.x === stop
    const rows = [
      ...lines.flatMap(({ name, points }) =>
        points.filter(here).map((point) => ({ name, text: up.describe(point.y) })),
      ),
      ...[innerBand, band].flatMap((each) =>
        (each?.points ?? []).filter(here).map(({ low, high }) => ({
          name: each?.name ?? '',
          text: `${up.describe(low)} – ${up.describe(high)}`,
        })),
      ),
      ...markers.filter(here).flatMap((marker) => (marker.label ? [{ name: marker.label }] : [])),
    ]
    return { at: across.place(stop), title: across.describe(stop), rows }
  }

  function spoken({ title, rows }: Readout): string {
    return [title, ...rows.map(({ name, text = '' }) => `${name} ${text}`)].join(', ')
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key]
    if (!by) return
    event.preventDefault()
    event.stopPropagation()
    const next = stops[stops.indexOf(selected ?? NaN) + by]
    if (next !== undefined) onselect?.(next)
  }

  const control = $derived(
    onselect &&
      stops.length > 0 && {
        role: 'slider' as const,
        tabindex: 0,
        'aria-valuemin': stops[0],
        'aria-valuemax': stops.at(-1),
        'aria-valuenow': selected ?? stops[0],
        'aria-valuetext': selected === undefined ? undefined : spoken(read(selected)),
        onkeydown: step,
        onclick: () => hovered !== undefined && onselect(hovered),
      },
  )
</script>

{#snippet dot(point: Point, colour: string | undefined, kind?: 'selected' | 'marker')}
  <Dot left={left(point)} top={top(point)} {colour} {kind} />
{/snippet}

{#snippet key()}<Legend
    lines={drawn}
    reference={reference?.name}
    band={band?.name}
    innerBand={innerBand?.name}
  />{/snippet}

<Frame
  aria-label={label}
  {...control || {}}
  {x}
  {y}
  xTicks={across.ticks}
  yTicks={up.ticks}
  empty={stops.length > 0 ? undefined : empty}
  readout={hovered === undefined ? undefined : read(hovered)}
  onhover={(at) => (pointer = stops.length > 0 ? at : undefined)}
  legend={named && stops.length > 0 ? key : undefined}
>
  <svg class="drawing" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <ChartPath kind="band" d={ribbon(banded)} />
    {#if innerBand}<ChartPath kind="inner-band" d={ribbon(innerBand.points)} />{/if}
    {#if reference}<ChartPath kind="reference" d="M0 {top(reference)}H100" />{/if}
    {#each drawn as { points, colour, dash, filled }, index (index)}
      {#if filled}<ChartPath kind="tint" d={tint(points)} {colour} />{/if}
      <ChartPath kind="line" d={stroke(points)} {colour} {dash} />
    {/each}
  </svg>
  {#each [selected, hovered] as stop, index (index)}
    {#if stop !== undefined}<div class="cursor" style:left="{across.place(stop)}%"></div>{/if}
  {/each}
  {#each drawn as { points, colour }, index (index)}
    {#each points.filter((point) => points.length === 1 || [selected, hovered].includes(point.x)) as point (point)}
      {@render dot(point, colour, point.x === selected ? 'selected' : undefined)}
    {/each}
  {/each}
  {#each markers as marker, index (index)}{@render dot(marker, marker.colour, 'marker')}{/each}
</Frame>

<style>
  .drawing {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    /* Cuts off what leaves the plot, but spares the width of a line that runs along its edge. */
    clip-path: inset(-0.1rem);
  }

  .cursor {
    position: absolute;
    height: 100%;
    border-left: var(--hair) solid var(--quiet);
    opacity: 0.5;
  }
</style>
