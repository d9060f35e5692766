<!-- @component A face of the reels. It is hidden from screen readers, so its parent must give its name. -->
<script lang="ts">
  import { isBonus, isPrize, type Face } from '../../shared/slots/faces'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import { ART, RAYS } from './art'

  interface Props {
    face: Face
    /** Of a coin or a prize, in hundredths. */
    value?: number
    /** In em. */
    size?: number
  }

  const { face, value = 0, size = 1.6 }: Props = $props()
  const id = $props.id()
  const { picture: Picture, colours } = $derived(ART[face])
  const isMedal = $derived(isBonus(face) || isPrize(face))
  /** Lettering is left off where it would be too small to read. */
  const lettered = $derived(size >= 3)
  const amount = $derived(lettered && value > 0 ? credits(value) : '')
</script>

<span
  class={['symbol', face, { medal: isMedal, prize: isPrize(face) }]}
  aria-hidden="true"
  style:font-size="{size}em"
  style:fill="url(#{id})"
  style:--light={colours[0]}
  style:--full={colours[1]}
  style:--dark={colours[2]}
  style:--rays={face === 'RA' ? RAYS : null}
>
  <svg class="spoken">
    <linearGradient {id} x2="0.35" y2="1">
      {#each colours as colour, index (index)}<stop offset={index / 2} style:stop-color={colour} />{/each}
    </linearGradient>
  </svg>
  {#if amount}
    <span class="lettering title">
      {#if isPrize(face)}<span class="name">{t.slots.faces[face]}</span>{/if}
      <span style:font-size="{Math.min(1, 4.4 / amount.length)}em">{amount}</span>
    </span>
  {:else}
    <span class="picture"><Picture /></span>
  {/if}
  {#if lettered && face === 'WILD'}<span class="ribbon title">{t.slots.faces[face]}</span>{/if}
</span>

<style>
  .symbol {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    vertical-align: middle;
  }

  .picture {
    display: grid;
    width: 0.94em;

    :global(svg) {
      width: 100%;
      height: auto;
    }

    :global(path) {
      fill: inherit;
      stroke: #070a1c;
      stroke-linejoin: round;
      stroke-width: 9;
      paint-order: stroke;
    }
  }

  .medal {
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #0000 80%, var(--gold-dark) 81% 85%, #0000 86%),
      radial-gradient(circle at 35% 25%, #fff6cf, var(--gold) 50%, #b47c1e);
    color: #3a2405;

    .picture {
      width: 0.64em;
    }

    .picture :global(path) {
      stroke: none;
    }
  }

  .BONUS .picture {
    fill: #7a4f0e;
  }

  .prize {
    background:
      radial-gradient(closest-side, var(--full), var(--dark) 82%, #0000 84%),
      repeating-conic-gradient(from 40deg, var(--gold-light), var(--gold-dark) 12.5%, var(--gold-light) 25%);
    color: white;

    .picture {
      fill: var(--light);
    }
  }

  .RA {
    background:
      radial-gradient(closest-side, #fff8d6, #ffd768 55%, #f5a02e 76%, #a33a12 78% 80%, #0000 81%),
      radial-gradient(closest-side, #fff3c4 80%, #f08a24);
    clip-path: var(--rays);
  }

  .lettering {
    display: grid;
    font-size: 0.3em;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .prize .lettering {
    font-size: 0.22em;
  }

  .name {
    color: var(--light);
    font-size: 0.8em;
    text-transform: uppercase;
  }

  .ribbon {
    position: absolute;
    bottom: -0.15em;
    padding: 0.06em 0.55em 0;
    border: 0.08em solid var(--gold-light);
    border-radius: 0.3em;
    background: linear-gradient(#c9303a, #82141f);
    color: white;
    font-size: 0.19em;
    text-transform: uppercase;
  }
</style>
