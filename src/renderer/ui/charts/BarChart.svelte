<!-- @component Upright bars of amounts that are not negative. It fills its container, which must have a height. -->
<script lang="ts">
  import { axisScale, type Axis, type Bar, type Readout, type Tick } from './chart'
  import Frame from './Frame.svelte'

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string
    bars: readonly Bar[]
    x?: Pick<Axis, 'title' | 'hidden'>
    y?: Axis
    /** What to say when there are no bars. */
    empty?: string
  }

  const { label, bars, x = {}, y = {}, empty = '' }: Props = $props()

  /** About how many characters fit in the room that the frame allows one mark. */
  const MARK_LENGTH = 10.5
  const MOST_SPOKEN = 24

  const values = $derived(bars.map((bar) => bar.value))
  // A log scale starts below the least bar, so that it too has a height.
  const up = $derived(axisScale(y, [...values, ...values.map((value) => (y.log ? value / 2 : 0))], true))
  const spoken = $derived(
    bars.length > MOST_SPOKEN
      ? []
      : bars.map((bar) => `${bar.title ?? bar.label}: ${up.describe(bar.value)}`),
  )

  let pointer = $state<number>()
  const hovered = $derived(pointer === undefined ? -1 : Math.floor((pointer / 100) * bars.length))

  const middle = (index: number): number => (100 * (index + 0.5)) / bars.length

  function marks(count: number): Tick[] {
    const pairs = bars.map((bar, index) => bar.label.length + (bars[index + 1]?.label.length ?? 0))
    const longest = Math.max(...pairs) / 2 + 1
    const room = (count * MARK_LENGTH) / bars.length
    // If some labels must be dropped, the rest are spaced more widely.
    const every = longest <= room ? 1 : Math.ceil((longest + 2) / room)
    return bars.flatMap((bar, index) => (index % every === 0 ? [{ at: middle(index), text: bar.label }] : []))
  }

  function read(index: number): Readout | undefined {
    const bar = bars[index]
    if (!bar) return undefined
    const rows = [{ name: y.title ?? label, text: up.describe(bar.value) }]
    return {
      at: middle(index),
      title: bar.title ?? bar.label,
      rows: bar.note ? [...rows, { name: bar.note }] : rows,
    }
  }
</script>

<Frame
  aria-label={[label, ...spoken].join('; ')}
  {x}
  {y}
  xTicks={marks}
  yTicks={up.ticks}
  empty={bars.length > 0 ? undefined : empty}
  readout={read(hovered)}
  onhover={(at) => (pointer = at)}
>
  <div class="bars">
    {#each bars as { value, colour }, index (index)}
      <div class={{ hovered: index === hovered }}>
        {#if value > 0}<div class="bar" style:height="{up.place(value)}%" style:color={colour}></div>{/if}
      </div>
    {/each}
  </div>
</Frame>

<style>
  .bars {
    position: absolute;
    inset: 0;
    display: flex;

    > div {
      display: flex;
      flex: 1;
      align-items: end;
      justify-content: center;
      min-width: 0;
    }
  }

  .hovered {
    background: #ffffff0d;
  }

  .bar {
    width: 76%;
    max-width: 4rem;
    min-height: 1px;
    max-height: 100%;
    border-radius: 0.22rem 0.22rem 0 0;
    background: linear-gradient(currentColor, color-mix(in srgb, currentColor 60%, var(--panel)));
    color: var(--gold);
  }
</style>
