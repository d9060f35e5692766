<!-- @component The Chest of Gold. It nods at what is thrown in, and rattles only when it is going to open. -->
<script lang="ts">
  import { t } from '../locales'
  import { picture } from './art'
  import { CHEST, toTranslate } from './layout'
  import Rays from './Rays.svelte'
  import type { ReelsScene } from './scene.svelte'

  const { state }: { state: ReelsScene['chest'] } = $props()
</script>

<figure class={state} style:translate={toTranslate(CHEST)}>
  <div class="glow"></div>
  {#if state === 'open'}<Rays size={20} />{/if}
  <div class="box">
    {#if state === 'open'}<img class="gold" src={picture('chest-open')} alt="" />{/if}
    <img src={picture('chest')} alt="" draggable="false" />
    <img class="lid" src={picture('chest-lid')} alt="" draggable="false" />
  </div>
  <figcaption><p class="title">{t.slots.chest}</p></figcaption>
</figure>

<style>
  figure {
    position: absolute;
    z-index: 1;
  }

  .box {
    position: absolute;
    inset: -4em;
    transform-origin: 50% 90%;
  }

  img {
    position: absolute;
    width: 100%;
  }

  .lid,
  .gold {
    transform-origin: 50% 52%;
  }

  .lid {
    transition: scale var(--quick);
  }

  .gold {
    animation: swing var(--move) var(--glide);
  }

  .glow {
    position: absolute;
    inset: -7em;
    background: radial-gradient(closest-side, #fff3c4, #ffc44d88 45%, #0000);
    opacity: 0;
    transition: opacity var(--quick);
  }

  figcaption {
    position: absolute;
    top: 3.6em;
    left: -2.5em;
    width: 5.6em;
  }

  p {
    color: var(--gold-light);
    font-size: max(11px, 1em);
    line-height: 1;
    text-align: center;
    text-shadow: 0 0.08em 0.2em #000;
  }

  .answering {
    .box {
      animation: nod calc(var(--pace) * 300ms) ease-out;
    }

    .glow {
      opacity: 0.45;
    }
  }

  .rattling {
    .box {
      animation: rattle calc(var(--pace) * 140ms) 5;
    }

    .glow {
      opacity: 0.8;
    }
  }

  .open {
    .lid {
      scale: 1 0;
    }

    .glow {
      opacity: 1;
    }
  }

  @keyframes nod {
    30% {
      transform: scale(1.1, 0.88);
    }
    65% {
      transform: scale(0.97, 1.06);
    }
  }

  @keyframes rattle {
    25% {
      transform: translateY(-0.4em) rotate(-6deg);
    }
    75% {
      transform: translateY(-0.4em) rotate(6deg);
    }
  }

  @keyframes swing {
    from {
      transform: scaleY(0.2);
    }
  }
</style>
