<!-- @component A winning line, traced from end to end, with its pay on the frame. -->
<script lang="ts">
  import type { LineWin } from '../../shared/slots/spin'
  import { credits } from '../locales/format'
  import { CELL, centreOf, toTranslate } from './layout'

  /** How far a line runs past the middle of its end cells, in cells. */
  const OVERHANG = 0.5

  const { line, celebrating }: { line: LineWin; celebrating: boolean } = $props()
  const [first, middle, last] = $derived(line.cells.map(centreOf))
  const reach = $derived({ x: (last.x - middle.x) * (1 + OVERHANG), y: (last.y - middle.y) * (1 + OVERHANG) })
  const length = $derived(2 * Math.hypot(reach.x, reach.y))
  /** Rows are labelled on the right, columns below and diagonals on the left, so that no two labels meet. */
  const label = $derived.by(() => {
    if (first.y === last.y) return { side: 'right', x: 1.92 * CELL.width, y: first.y }
    if (first.x === last.x) return { side: 'bottom', x: first.x, y: 1.57 * CELL.height }
    return { side: 'left', x: -1.92 * CELL.width, y: 1.1 * first.y }
  })
</script>

<div
  class={['line', { celebrating }]}
  style:width="{length}em"
  style:translate={toTranslate({ x: middle.x - reach.x, y: middle.y - reach.y })}
  style:rotate="{Math.atan2(last.y - first.y, last.x - first.x)}rad"
></div>
{#if line.win > 0}
  <div class={['tip', label.side, { celebrating }]} style:translate={toTranslate(label)}>
    <b>{credits(line.win)}</b>
  </div>
{/if}

<style>
  div {
    position: absolute;
  }

  .line {
    z-index: -1;
    top: -0.12em;
    height: 0.24em;
    border-radius: 1em;
    background: #f2ead8cc;
    transform-origin: left;
    animation: trace calc(var(--pace) * 260ms) ease-out;

    &.celebrating {
      top: -0.6em;
      height: 1.2em;
      background: linear-gradient(#ffb63c00, #ffb63c99 32%, #fffbe6 42% 58%, #ffb63c99 68%, #ffb63c00);
    }
  }

  .tip {
    z-index: 1;
    padding: 0 0.5em;
    border: 0.08em solid var(--quiet);
    border-radius: 1em;
    background: var(--night);
    line-height: 1.25;
    white-space: nowrap;
    transform: translate(-50%, -50%);
    animation: appear var(--quick);

    &.left {
      transform: translateY(-50%);
    }

    &.right {
      transform: translate(-100%, -50%);
    }

    &.celebrating {
      border-color: var(--gold-light);
      background: var(--gilt);
      box-shadow: 0 0 0 0.1em #2b1204;
      color: #2b1c05;
    }
  }

  b {
    font-size: max(11px, 1em);
  }

  @keyframes trace {
    from {
      transform: scaleX(0);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
