<!-- @component A Ra that holds his cell while the reel rolls behind him, and what he has collected. -->
<script lang="ts">
  import { credits } from '../locales/format'
  import { centreOf, FACE_SIZE, fontToFit, toTranslate } from './layout'
  import SlotSymbol from './SlotSymbol.svelte'

  /** He is `drawing` while a coin is on its way to him. */
  const { cell, held, drawing }: { cell: number; held: number; drawing: boolean } = $props()
  const amount = $derived(credits(held))
</script>

<div class={['tile', { drawing }]} style:translate={toTranslate(centreOf(cell))}>
  <div class="ra"><SlotSymbol face="RA" size={FACE_SIZE - 0.3} /></div>
  {#if held > 0}<b data-testid="held" style:font-size={fontToFit(amount, 8, 1.3)}>{amount}</b>{/if}
</div>

<style>
  .tile {
    position: absolute;
    top: calc(var(--cell-height) / -2);
    left: calc(var(--cell-width) / -2);
    display: grid;
    place-items: start center;
    width: var(--cell-width);
    height: var(--cell-height);
    border: 0.2em solid var(--gold-light);
    border-radius: 0.6em;
    background: radial-gradient(#fff6cf 35%, #ffb63c 46%, #2350c0 68%, #0a1450);
    box-shadow: inset 0 0 0 0.12em #6b2a06;
    animation: freeze calc(var(--pace) * 450ms) var(--glide);
  }

  .ra {
    display: grid;
    transition: scale var(--move) cubic-bezier(0.3, 2.2, 0.6, 1);
    will-change: scale;
  }

  .drawing .ra {
    scale: 1.12;
    transition-timing-function: ease-in;
  }

  b {
    position: absolute;
    bottom: -0.05em;
    min-width: 4em;
    padding: 0 0.35em;
    border: 0.08em solid var(--gold-light);
    border-radius: 0.7em;
    background: linear-gradient(#1c3490, #080c30);
    color: #fff6cf;
    font-weight: 750;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }

  @keyframes freeze {
    from {
      transform: scale(1.35);
    }
  }
</style>
