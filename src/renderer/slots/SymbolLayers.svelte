<!-- @component The drawings of a face, one over another. In a win each makes a move of its own. -->
<script lang="ts">
  import type { Face } from '../../shared/slots/faces'
  import { ART, picture } from './art'

  const { face, winning }: { face: Face; winning: boolean } = $props()
</script>

{#each ART[face].layers as { name, move, mirrored }, index (index)}
  <img src={picture(name)} alt="" draggable="false" class={[move, { winning, mirrored }]} />
{/each}
{#if winning}
  <img class="glint winning" src={picture('spark')} alt="" />
{/if}

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .mirrored {
    scale: -1 1;
  }

  .winning {
    animation: calc(var(--pace) * 800ms) ease-in-out 2;
  }

  .beat.winning {
    animation-name: beat;
  }

  .turn.winning {
    animation-name: turn;
  }

  .wheel.winning {
    animation-name: wheel;
  }

  .flip.winning {
    animation-name: flip;
  }

  .drip.winning {
    transform-origin: 50% 90%;
    animation-name: drip;
  }

  .tilt.winning {
    animation-name: tilt;
  }

  .pour {
    opacity: 0;

    &.winning {
      animation-name: pour;
    }
  }

  .look.winning {
    animation-name: look;
  }

  .lift.winning {
    animation-name: lift;
  }

  .flap.winning {
    transform-origin: 55% 56%;
    animation-name: flap;
  }

  .open.winning {
    transform-origin: 54% 50%;
    animation-name: open;
  }

  .glint {
    inset: -4% 0 0 6%;
    width: 56%;
    height: 56%;
    opacity: 0;
    animation-name: glint;
  }

  @keyframes beat {
    20%,
    60% {
      transform: scale(1.16);
    }
    40% {
      transform: scale(1.02);
    }
  }

  @keyframes turn {
    to {
      transform: rotate(360deg);
    }
  }

  @keyframes wheel {
    50% {
      transform: rotate(45deg) scale(1.14);
    }
  }

  @keyframes flip {
    50% {
      transform: scale(-1.12, 1.12);
    }
  }

  @keyframes drip {
    20%,
    78% {
      transform: scale(1.14, 0.86);
    }
    50% {
      transform: translateY(-9%) scale(0.92, 1.08);
    }
  }

  @keyframes tilt {
    35%,
    70% {
      transform: rotate(28deg);
    }
  }

  @keyframes pour {
    25% {
      opacity: 0;
      transform: translate(-4%, -2%);
    }
    45%,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(12%, 34%);
    }
  }

  @keyframes look {
    20%,
    35% {
      transform: translateX(-8%) scale(0.9);
    }
    60%,
    75% {
      transform: translateX(7%) scale(0.9);
    }
  }

  @keyframes lift {
    40%,
    60% {
      transform: translateY(-11%) scale(1.08);
    }
  }

  @keyframes flap {
    30% {
      transform: rotate(30deg) scale(1.1);
    }
    70% {
      transform: rotate(-12deg);
    }
  }

  @keyframes open {
    35%,
    70% {
      transform: rotate(-62deg) scale(1.2);
    }
  }

  @keyframes glint {
    from {
      transform: scale(0);
    }
    40% {
      opacity: 1;
    }
    to {
      transform: rotate(90deg) scale(0.3);
    }
  }
</style>
