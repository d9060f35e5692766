<!-- @component Beside the reels in Hold & Win: the respins that are left, and what the Ra hold between them. -->
<script lang="ts">
  import { RESPINS } from '../../shared/slots/faces'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import Amount from './Amount.svelte'
  import type { Feature } from './scene.svelte'

  const { feature }: { feature: Feature } = $props()
</script>

<div class="box respins arrives">
  {t.slots.respins}
  <b class="title">{feature.respinsLeft}</b>
  {#each { length: RESPINS }, lamp (lamp)}
    <span class={['lamp', { lit: RESPINS - lamp <= feature.respinsLeft }]}></span>
  {/each}
</div>
<div class="box total arrives">
  {t.slots.collected}
  <b style:font-size="{Math.min(1.7, 9.5 / credits(feature.total).length)}em">
    <Amount value={feature.total} />
  </b>
</div>

<style>
  .box {
    position: absolute;
    top: -11em;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    width: 7.2em;
    padding: 0.8em 0 1em;
    border: 0.14em solid var(--gold);
    border-radius: 1em;
    background: #240810;
    line-height: 1.2;
    white-space: nowrap;
  }

  .respins {
    left: -25.7em;
  }

  .total {
    left: 18.5em;
  }

  b {
    color: var(--gold-light);
    font-size: 3.4em;
    line-height: 1;
  }

  .lamp {
    width: 2.6em;
    height: 2.6em;
    border: 0.12em solid var(--gold-dark);
    border-radius: 50%;

    &::after {
      content: '';
      display: block;
      height: 100%;
      border-radius: 50%;
      background: radial-gradient(circle at 40% 35%, #fffbe6, #ffc44d 50%, #e2691f);
      scale: 0;
      transition: scale var(--move) var(--glide);
    }
  }

  .lit::after {
    scale: 1;
    transition-timing-function: cubic-bezier(0.3, 2.4, 0.6, 1);
  }
</style>
