<!-- @component A face of the reels. It is hidden from screen readers, so its parent must give its name. -->
<script lang="ts">
  import { isPrize, type Face } from '../../shared/slots/faces'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import { fontToFit } from './layout'
  import SymbolLayers from './SymbolLayers.svelte'

  interface Props {
    face: Face
    /** Of a coin or a prize, in hundredths. */
    value?: number
    /** In em. */
    size?: number
    /** Plays the face's win animation. */
    winning?: boolean
  }

  const { face, value = 0, size = 1.6, winning = false }: Props = $props()
  /** Lettering is left off where it would be too small to read. */
  const lettered = $derived(size >= 5)
  const amount = $derived(lettered && value > 0 ? credits(value) : '')
  const prize = $derived(isPrize(face))
</script>

<span class={['symbol', { prize }]} aria-hidden="true" style:font-size="{size}em">
  <SymbolLayers {face} {winning} />
  {#if lettered && prize}<span class="name title">{t.slots.faces[face]}</span>{/if}
  {#if amount}
    <b style:font-size={fontToFit(amount, prize ? 0.6 : 0.64, prize ? 0.15 : 0.25)}>{amount}</b>
  {/if}
  {#if lettered && face === 'WILD'}<span class="ribbon title">{t.slots.faces[face]}</span>{/if}
</span>

<style>
  .symbol {
    position: relative;
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1em;
    vertical-align: middle;
    white-space: nowrap;
  }

  b,
  .name {
    position: relative;
    line-height: 1;
  }

  b {
    margin-top: -0.1em;
    color: #4a2404;
    font-weight: 800;
    letter-spacing: -0.03em;
    text-shadow: 0 0.05em #fffbe0;
  }

  .prize b,
  .name {
    margin: 0;
    color: white;
    text-shadow:
      0 0.07em #000b,
      0 0 0.15em #000;
  }

  .prize .name {
    color: var(--gold-light);
    font-size: max(11px, 0.15em);
    text-transform: uppercase;
  }

  .ribbon {
    position: absolute;
    bottom: 0.02em;
    padding: 0.05em 0.5em 0;
    border: 0.09em solid var(--gold);
    border-radius: 0.3em;
    background: linear-gradient(#2350c0, #0a1450);
    box-shadow: 0 0 0 0.05em #24110a;
    color: #fff6cf;
    font-size: max(11px, 0.19em);
    letter-spacing: 0.05em;
    line-height: 1.05;
    text-transform: uppercase;
  }
</style>
