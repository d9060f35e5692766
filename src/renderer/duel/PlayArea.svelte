<!-- @component The middle of the table: outlines for the round's two cards, and the hit or block effect. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Sword from '~icons/game-icons/broadsword'
  import Shield from '~icons/game-icons/round-shield'
  import { t } from '../locales'
  import Icon from '../ui/Icon.svelte'
  import { animate, offset } from '../ui/motion.svelte'
  import { CARD_POSITIONS, PILE } from './layout'
  import type { DuelScene } from './scene.svelte'

  interface Props {
    scene: DuelScene
    /** The card that a person is being asked to play. */
    awaited: 'attack' | 'defence' | null
    /** The defender's score, which the points of a hit fly to. */
    score?: HTMLElement
  }

  const { scene, awaited, score }: Props = $props()

  function flyToScore(points: HTMLElement): void {
    if (scene.phase !== 'scoring' || !score) return
    const landed = { translate: offset(points, score), scale: 0.6 }
    untrack(() => animate(points, [{ opacity: 1 }, { ...landed, opacity: 1 }], 400, 'ease-in'))
  }
</script>

<div class="frame" style:--y="{CARD_POSITIONS.attack.y}em"></div>

{#each ['attack', 'defence'] as const as role (role)}
  <div
    class={['card-outline', role, { awaited: awaited === role }]}
    style:--x="{CARD_POSITIONS[role].x}em"
    style:--y="{CARD_POSITIONS[role].y}em"
  >
    <Icon of={role === 'attack' ? Sword : Shield} tone={role} size={role === 'attack' ? 2.6 : 3.4} />
    <span>{t.duel[role]}</span>
  </div>
{/each}

{#if scene.view.rounds.length > 0}
  <div class="pile arrives" style:--x="{PILE.x}em" style:--y="{PILE.y + 3.8}em">
    <span>{t.duel.lastRound}</span>
  </div>
{/if}

{#if scene.revealed}
  <div
    class="impact"
    style:--x="{CARD_POSITIONS.defence.x}em"
    style:--y="{CARD_POSITIONS.defence.y}em"
    aria-hidden="true"
  >
    <i class={['wave', scene.revealed.damage > 0 ? 'attack' : 'defence']}></i>
    {#if scene.revealed.damage > 0}
      <b class={['title', { scored: scene.phase === 'scoring' }]} {@attach flyToScore}>
        +{scene.revealed.damage}
      </b>
    {:else}
      <span class="shield"><Icon of={Shield} tone="defence" size={4.6} /></span>
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: calc(50% + var(--y));
    left: calc(50% + var(--x, 0em));
    display: grid;
    place-items: center;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }

  .attack {
    --tint: var(--attack);
  }

  .defence {
    --tint: var(--defence);
  }

  .frame {
    width: 25em;
    height: 13.6em;
    margin-top: 0.6em;
    border: var(--hair) solid #e9bd5c66;
    border-radius: 7.1em;
    outline: var(--hair) solid #e9bd5c22;
    outline-offset: 0.3em;
  }

  .card-outline {
    width: 6em;
    height: 8.6em;
    border: 0.1em dashed #e9bd5c55;
    border-radius: 0.6em;
    background: #0002;

    &::before {
      content: '';
      position: absolute;
      inset: -0.1em;
      border: 0.12em dashed var(--gold);
      border-radius: inherit;
      box-shadow: 0 0 1.6em #e9bd5c66;
      opacity: 0;
      transition: opacity var(--move);
    }

    &.awaited::before {
      opacity: 1;
    }

    > span {
      position: absolute;
      top: calc(100% + 0.7em);
    }
  }

  .card-outline > span,
  .pile > span {
    color: var(--on-felt);
    font-size: max(11px, 0.8em);
    white-space: nowrap;
  }

  .impact {
    z-index: 90;

    > * {
      grid-area: 1 / 1;
    }
  }

  .wave {
    width: 17em;
    height: 17em;
    border: 0.35em solid var(--tint);
    border-radius: 50%;
    opacity: 0;
    transition:
      scale calc(var(--pace) * 450ms) ease-out,
      opacity calc(var(--pace) * 450ms) ease-in;

    @starting-style {
      opacity: 1;
      scale: 0.25;
    }
  }

  b,
  .shield {
    position: relative;
    display: grid;
    place-items: center;
    margin: -8.5rem -8.5rem 0 0;
    border-radius: 50%;
    box-shadow: 0 0.2rem 0.8rem #000a;
    transition: scale calc(var(--pace) * 250ms) cubic-bezier(0.3, 1.7, 0.5, 1);

    @starting-style {
      scale: 0.2;
    }
  }

  b {
    width: 1.9em;
    height: 1.9em;
    border: 0.06em solid var(--gold-light);
    background: radial-gradient(circle at 40% 30%, #d9532f, #8c1f12);
    color: white;
    font-size: 2.1em;
  }

  .shield {
    width: 3.9em;
    height: 3.9em;
    place-content: center;
    background: var(--ground);
  }

  .scored {
    opacity: 0;
  }
</style>
