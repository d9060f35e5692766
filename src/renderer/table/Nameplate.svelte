<!-- @component A seat's two corners of the felt: who sits there, and their score. -->
<script lang="ts">
  import Avatar from '../ui/Avatar.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import type { OccupantLabel } from './seat-labels'

  interface Props {
    occupantLabel: OccupantLabel
    near: boolean
    /** What they are doing. */
    status: string
    active: boolean
    score?: number
    scoreLabel: string
    /** The score's element, for a board that animates points toward it. */
    scoreElement?: HTMLElement
  }

  let { occupantLabel, near, status, active, score, scoreLabel, scoreElement = $bindable() }: Props = $props()
</script>

<div class={['plate', near ? 'near' : 'far']} role="group" aria-label={occupantLabel.name}>
  <span class={['halo', { active }]}><Avatar face={occupantLabel.face} /></span>
  <p class="who">
    <b class={['title clipped', { long: occupantLabel.name.length > 12 }]}>
      <Shortened text={occupantLabel.name} />
    </b>
    {#if occupantLabel.level}<span class="clipped">{occupantLabel.level}</span>{/if}
    <span>{status}</span>
  </p>
  {#if score !== undefined}
    <p class="score">
      <b class="title" bind:this={scoreElement}>
        {#key score}<span>{score}</span>{/key}
      </b>
      <span>{scoreLabel}</span>
    </p>
  {/if}
</div>

<style>
  .plate {
    position: absolute;
    inset-inline: 1.4em 1.9em;
    display: flex;
    align-items: center;
    gap: 0.7em;
    height: 4.4em;
    pointer-events: none;
  }

  .far {
    top: 0.9em;
  }

  .near {
    bottom: 0.6em;
  }

  .halo {
    position: relative;
    display: grid;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      border-radius: 50%;
      box-shadow: 0 0 0.9em 0.2em var(--gold);
      opacity: 0;
      transition: opacity var(--move);
    }

    &.active::after {
      opacity: 0.8;
    }
  }

  p {
    display: grid;
    line-height: 1.25;

    > span {
      color: var(--on-felt);
      font-size: max(11px, 0.8em);
    }
  }

  .who {
    max-width: calc(50% - 15.6em);

    b {
      font-size: 1.3em;
    }

    .long {
      font-size: 1em;
    }
  }

  .near .who {
    max-width: 11em;
  }

  .score {
    justify-items: end;
    margin-left: auto;

    b {
      display: grid;
      font-size: 2.9em;
      line-height: 0.95;
    }

    b span {
      transition: scale var(--move) var(--glide);

      @starting-style {
        scale: 1.45;
      }
    }
  }
</style>
