<!-- @component One card, which travels from pose to pose and turns over. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { fade } from 'svelte/transition'
  import Scarab from '~icons/game-icons/gold-scarab'
  import Icon from '../Icon.svelte'
  import { pace } from '../motion.svelte'
  import { transformOf, type Pose } from './pose'

  interface Props {
    pose: Pose
    /** Where it comes from when it first appears. */
    from?: Pose
    /** Milliseconds before it moves or turns, at normal speed. */
    delay?: number
    faceUp?: boolean
    /** Whether it is in a hand that is waiting its turn. */
    dimmed?: boolean
    /** The face. A card that nobody may know has none. */
    children?: Snippet
    /** A button to lie over it, which lifts the card when pointed at. Whatever else is here can follow `--lift`. */
    control?: Snippet
  }

  const { pose, from, delay = 0, faceUp = false, dimmed = false, children, control }: Props = $props()
</script>

<div
  class="card"
  style:--pose={transformOf(pose)}
  style:--from={transformOf(from ?? pose)}
  style:--scale={pose.scale ?? 1}
  style:--covered="{pose.covered ?? 0}em"
  style:--delay="{delay}ms"
  style:z-index={pose.layer}
  out:fade={{ duration: 200 * pace() }}
>
  <div class={['body', { faceUp, dimmed }]} aria-hidden="true">
    <div class="side back"><Icon of={Scarab} size={3.3} /></div>
    <div class="side face">{@render children?.()}</div>
  </div>
  {@render control?.()}
</div>

<style>
  .card {
    --lift: 0em;
    /* The font size that is drawn at 11px once the card is scaled. */
    --legible: calc(11px / var(--scale));
    --wait: calc(var(--pace) * var(--delay));
    position: absolute;
    inset: 50% auto auto 50%;
    width: 6.2em;
    height: 8.8em;
    margin: -4.4em -3.1em;
    transform: var(--pose);
    transition:
      transform var(--move) var(--glide) var(--wait),
      opacity var(--quick);

    @starting-style {
      opacity: 0;
      transform: var(--from);
    }

    > :global(button) {
      position: absolute;
      inset: 0;
      outline: none;
    }

    /* Once its button is gone a card drops at once, so that it does not show that it was picked. */
    &:has(> :global(button)) .body {
      transition: translate var(--quick) ease-out;
    }

    &:has(> :global(button:is(:hover, :focus-visible))) {
      --lift: -0.95em;

      .face {
        outline: 0.2em solid var(--gold);
      }
    }
  }

  .body {
    height: 100%;
    translate: 0 var(--lift);
  }

  /* Each side turns a quarter and gives way to the other, so that a card at rest is flat and cheap to draw. */
  .side {
    --half: calc(var(--move) / 2);
    position: absolute;
    inset: 0;
    border-radius: 0.55em;
    box-shadow: 0 0.15em 0.5em #0009;
    transition:
      transform var(--half) ease-out calc(var(--wait) + var(--half)),
      visibility 0s calc(var(--wait) + var(--half));
  }

  .faceUp .back,
  :not(.faceUp) > .face {
    visibility: hidden;
    transform: perspective(28em) rotateY(var(--edge-on)) scale(1.12);
    transition:
      transform var(--half) ease-in var(--wait),
      visibility 0s calc(var(--wait) + var(--half));
  }

  .back {
    --edge-on: 90deg;
    display: grid;
    place-items: center;
    border: 0.28em solid var(--ivory);
    background: repeating-linear-gradient(45deg, var(--lapis) 0 0.3em, #213a85 0.3em 0.6em);
    outline: 0.09em solid var(--gold);
    outline-offset: -0.6em;
  }

  .face {
    --edge-on: -90deg;
    background: linear-gradient(165deg, #fffcf2, var(--ivory) 40%, #ecdfc0);
    color: var(--ink);
    font-family: var(--title-font);
    line-height: 1;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      border-radius: inherit;
      background: var(--felt-dark);
      opacity: 0;
      transition: opacity var(--move);
    }
  }

  .dimmed .face::after {
    opacity: 0.42;
  }
</style>
