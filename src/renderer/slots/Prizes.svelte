<!-- @component The four prizes, above the reels. Those that the spin has collected are lit and ticked. -->
<script lang="ts">
  import { PRIZES, type Prize } from '../../shared/slots/faces'
  import type { Machine } from '../../shared/slots/machine'
  import { toHundredths } from '../../shared/slots/money'
  import { t } from '../locales'
  import { credits, number } from '../locales/format'
  import { ART } from './art'
  import { fontToFit } from './layout'

  const { values, collected }: { values: Machine['prizes']; collected: Prize[] } = $props()

  /** From here on a plate has no room for needless decimals. */
  const LONG_AMOUNT = 10_000

  function amountOf(value: number): string {
    return value >= LONG_AMOUNT && Number.isInteger(value) ? number(value) : credits(toHundredths(value))
  }
</script>

<dl>
  {#each PRIZES as prize (prize)}
    {const amount = $derived(amountOf(values[prize]))}
    {const lit = $derived(collected.includes(prize))}
    <div class={{ lit }} style:--glow={ART[prize].colour}>
      <dt class="title">{lit ? '✓ ' : ''}{t.slots.faces[prize]}</dt>
      <dd style:font-size={fontToFit(amount, 6, 1.3)}>{amount}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    position: absolute;
    top: -17.75em;
    left: -18.2em;
    display: flex;
    gap: 0.35em;
    width: 36.4em;
  }

  div {
    display: grid;
    place-content: center;
    width: 6.8em;
    height: 3.25em;
    border: 0.14em solid var(--gold);
    border-radius: 1.1em;
    background:
      linear-gradient(#fff2, #fff0 48%, #0003 50%, #0000),
      radial-gradient(farthest-side at 50% 110%, color-mix(in srgb, var(--glow) 65%, #000), #0a0618 130%);
    box-shadow:
      0 0 0 0.08em #2b1204,
      inset 0 0 0 0.08em #2b1204;
    text-align: center;
    white-space: nowrap;

    &:nth-child(3) {
      margin-left: auto;
    }
  }

  .lit {
    border-color: white;
    box-shadow: 0 0 1em 0.35em var(--glow);
  }

  dt {
    color: color-mix(in srgb, var(--glow) 55%, white);
    font-size: max(11px, 1em);
    letter-spacing: 0.08em;
    line-height: 1.1;
    text-transform: uppercase;
  }

  dd {
    color: white;
    font-weight: 700;
    line-height: 1.05;
    text-shadow: 0 0.06em #000a;
  }
</style>
