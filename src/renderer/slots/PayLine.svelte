<!-- @component A winning line, traced from end to end, with its pay at the tip. -->
<script lang="ts">
  import type { LineWin } from '../../shared/slots/spin'
  import { credits } from '../locales/format'
  import { centreOf, toTranslate } from './layout'

  /** How far a line runs past the middle of its end cells, in cells. */
  const OVERHANG = 0.5

  const { line, celebrating }: { line: LineWin; celebrating: boolean } = $props()
  const [first, middle, last] = $derived(line.cells.map(centreOf))
  const reach = $derived({ x: (last.x - middle.x) * (1 + OVERHANG), y: (last.y - middle.y) * (1 + OVERHANG) })
  const length = $derived(2 * Math.hypot(reach.x, reach.y))
</script>

<div
  class={['line', { celebrating }]}
  style:width="{length}em"
  style:translate={toTranslate({ x: middle.x - reach.x, y: middle.y - reach.y })}
  style:rotate="{Math.atan2(last.y - first.y, last.x - first.x)}rad"
></div>
<div
  class={['tip', { celebrating }]}
  style:translate={toTranslate({ x: middle.x + reach.x, y: middle.y + reach.y })}
>
  <b>{credits(line.win)}</b>
</div>

<style>
  div {
    position: absolute;
  }

  .line {
    top: -0.08em;
    height: 0.16em;
    border-radius: 1em;
    background: #f2ead8cc;
    transform-origin: left;
    animation: trace calc(var(--pace) * 260ms) ease-out;

    &.celebrating {
      top: -0.45em;
      height: 0.9em;
      background: linear-gradient(#ffb63c00, #ffb63c99 32%, #fffbe6 42% 58%, #ffb63c99 68%, #ffb63c00);
    }
  }

  .tip {
    z-index: 1;
    padding: 0.05em 0.55em;
    border: 0.08em solid var(--quiet);
    border-radius: 1em;
    background: var(--night);
    white-space: nowrap;
    transform: translate(-50%, -50%);
    animation: appear var(--quick) calc(var(--pace) * 200ms) backwards;

    &.celebrating {
      border-color: var(--gold-light);
      background: var(--gilt);
      color: #2b1c05;
    }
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
