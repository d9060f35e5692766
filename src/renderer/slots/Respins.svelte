<!-- @component Beside the reels in Hold & Win: the respins that are left. -->
<script lang="ts">
  import { RESPINS } from '../../shared/slots/faces'
  import { t } from '../locales'
  import Gilded from './Gilded.svelte'

  const { left }: { left: number } = $props()
</script>

<div class="stele title arrives">
  <small>{t.slots.respins}</small>
  <b><Gilded text={String(left)} /></b>
  {#each { length: RESPINS }, lamp (lamp)}
    <span class={['lamp', { lit: RESPINS - lamp <= left }]}></span>
  {/each}
</div>

<style>
  .stele {
    position: absolute;
    top: -14.2em;
    left: -25.6em;
    display: grid;
    justify-items: center;
    gap: 0.3em;
    width: 6.2em;
    padding: 1.7em 0 1.1em;
    border: 0.22em solid var(--gold);
    border-radius: 3.1em;
    background: linear-gradient(#1c3490, #080c30);
    box-shadow:
      0 0 0 0.1em #2b1204,
      inset 0 0 0 0.1em #2b1204,
      0 0.4em 1em #0008;
    color: var(--gold-light);
  }

  small {
    font-size: max(11px, 1em);
  }

  b {
    margin: -0.15em;
    font-size: 3.6em;
    line-height: 1;
  }

  .lamp {
    width: 2.3em;
    height: 2.3em;
    border: 0.14em solid var(--gold-dark);
    border-radius: 50%;
    background: #04061a;

    &::after {
      content: '';
      display: block;
      height: 100%;
      border-radius: 50%;
      background: radial-gradient(circle at 40% 35%, #fffbe6, #ffc44d 50%, #e2691f);
      box-shadow: 0 0 0.8em 0.1em #ffb63c;
      scale: 0;
      transition: scale var(--move) var(--glide);
    }
  }

  .lit::after {
    scale: 1;
    transition-timing-function: cubic-bezier(0.3, 2.4, 0.6, 1);
  }
</style>
