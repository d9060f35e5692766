<!-- @component A Ra that holds its cell while the reel rolls behind it, and what it has collected. -->
<script lang="ts">
  import { animate } from '../ui/motion.svelte'
  import Amount from './Amount.svelte'
  import { centreOf, FACE_SIZE, toTranslate } from './layout'
  import SlotSymbol from './SlotSymbol.svelte'

  const { cell, held }: { cell: number; held: number } = $props()
  const total = $derived(held)

  function pulse(element: HTMLElement): void {
    if (total > 0) animate(element, [{ scale: 1.18 }, { scale: 1 }], 350)
  }
</script>

<div class="tile" style:translate={toTranslate(centreOf(cell))}>
  <div {@attach pulse}><SlotSymbol face="RA" size={FACE_SIZE} /></div>
  <b><Amount value={total} /></b>
</div>

<style>
  .tile {
    position: absolute;
    top: calc(var(--cell-height) / -2);
    left: calc(var(--cell-width) / -2);
    display: grid;
    place-items: center;
    width: var(--cell-width);
    height: var(--cell-height);
    border: 0.22em solid var(--gold-light);
    border-radius: 0.5em;
    background: radial-gradient(#ffb347, #b3401a 65%, #6b1519);
    animation: freeze calc(var(--pace) * 450ms) var(--glide);
  }

  b {
    position: absolute;
    bottom: 0.1em;
    min-width: 4.2em;
    padding: 0 0.4em;
    border: 0.07em solid var(--gold-light);
    border-radius: 0.8em;
    background: var(--night);
    color: var(--gold-light);
    font-size: 1.35em;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }

  @keyframes freeze {
    from {
      transform: scale(1.3);
    }
  }
</style>
