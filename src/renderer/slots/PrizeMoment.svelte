<!-- @component A prize rises from its cell over the temple. Each greater one is larger, and adds an effect. -->
<script lang="ts">
  import { PRIZES, type Prize } from '../../shared/slots/faces'
  import { ART, picture } from './art'
  import CoinShower from './CoinShower.svelte'
  import Gilded from './Gilded.svelte'
  import { toTranslate, type Point } from './layout'
  import Rays from './Rays.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  interface Props {
    prize: Prize
    value: number
    /** How many Ra collect it. */
    times: number
    from: Point
  }

  const { prize, value, times, from }: Props = $props()
  const rank = $derived(PRIZES.indexOf(prize))
  const size = $derived([11, 13, 15.5, 18.5][rank])
  const centre = $derived({ x: 0, y: size / 2 - 22.4 })
</script>

{#if rank >= 2}<div class="night"></div>{/if}
<div class="centre" style:translate={toTranslate(centre)} style:--glow={ART[prize].colour}>
  <div class="halo" style:inset="{-size}em"></div>
  {#if rank >= 1}<Rays size={2.6 * size} />{/if}
  {#each { length: rank + 1 }, wave (wave)}<div class="wave" style:--wave={wave}></div>{/each}
  {#if prize === 'GRAND'}
    {#each [1, -1] as side (side)}<img src={picture('wing')} alt="" style:--side={side} />{/each}
  {/if}
</div>
<CoinShower count={[0, 0, 16, 40][rank]} />
<div
  class="medal"
  style:margin="{-size / 2}em"
  style:translate={toTranslate(centre)}
  style:--from={toTranslate(from)}
>
  <SlotSymbol face={prize} {value} {size} />
  {#if times > 1}<div class="times title"><Gilded text="×{times}" /></div>{/if}
</div>

<style>
  div,
  img {
    position: absolute;
    pointer-events: none;
  }

  .night {
    inset: -60em -70em;
    background: #08020ca6;
    animation: appear var(--move);
  }

  .halo {
    background: radial-gradient(closest-side, #fff 25%, var(--glow) 45%, #0000);
    opacity: 0.8;
    animation: appear calc(var(--pace) * 600ms) ease-in;
  }

  .wave {
    inset: -8em;
    border: 0.3em solid var(--glow);
    border-radius: 50%;
    opacity: 0;
    animation: wave calc(var(--pace) * 800ms) calc(var(--pace) * (400ms + var(--wave) * 600ms)) ease-out;
  }

  img {
    top: -14em;
    left: -15em;
    width: 30em;
    translate: calc(var(--side) * 6.5em);
    scale: var(--side) 1;
    transform: rotate(18deg);
    animation: spread calc(var(--pace) * 900ms) calc(var(--pace) * 350ms) cubic-bezier(0.3, 1.5, 0.5, 1)
      backwards;
  }

  .medal {
    display: grid;
    animation: rise calc(var(--pace) * 600ms) cubic-bezier(0.3, 1.3, 0.5, 1);
  }

  .times {
    top: 88%;
    left: 50%;
    padding: 0.1em 0.5em 0;
    border: 0.06em solid var(--gold);
    border-radius: 0.6em;
    background: #0a0618;
    font-size: 3.6em;
    line-height: 1;
    translate: -50%;
    animation: appear var(--move) calc(var(--pace) * 600ms) backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes rise {
    from {
      translate: var(--from);
      scale: 0.5;
    }
  }

  @keyframes wave {
    from {
      opacity: 1;
      transform: scale(0.6);
    }
    to {
      transform: scale(2);
    }
  }

  @keyframes spread {
    from {
      opacity: 0;
      transform: rotate(80deg) scale(0.4);
    }
  }
</style>
