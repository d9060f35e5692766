<!-- @component The temple's doors shut over the reels, announce Hold & Win, and open on it. -->
<script lang="ts">
  import { t } from '../locales'
  import { firstClickOnly } from '../ui/keys'
  import { picture } from './art'
  import Gilded from './Gilded.svelte'
  import Rays from './Rays.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  /** `onbegin` is given while the doors wait for a press. */
  const { opening, onbegin }: { opening: boolean; onbegin?(): void } = $props()
</script>

<div class={['entrance', { opening }]}>
  {#each [1, -1] as side (side)}<img class="door" src={picture('door')} alt="" style:--side={side} />{/each}
  <div class="sign">
    <div class="light"><Rays size={26} /></div>
    <SlotSymbol face="RA" size={11.5} />
    <p class="name title"><Gilded text={t.slots.holdAndWin} /></p>
    <p class="rules">{t.slots.featureInBrief}</p>
  </div>
  {#if onbegin}
    <!-- The console's button does the same, and is the one for the keyboard. -->
    <button tabindex="-1" aria-hidden="true" onclick={firstClickOnly(onbegin)}>
      <span class="button primary title arrives">{t.slots.begin}</span>
    </button>
  {/if}
</div>

<style>
  .entrance {
    position: absolute;
    z-index: 2;
    inset: 0;
    overflow: clip;
  }

  .door,
  .sign,
  button {
    position: absolute;
    inset: 0;
  }

  .door {
    width: 50%;
    height: 100%;
    scale: var(--side) 1;
    transform-origin: right;
    transition: transform calc(var(--pace) * 700ms) cubic-bezier(0.6, 0, 0.4, 1);
    animation: shut calc(var(--pace) * 450ms) cubic-bezier(0.5, 0, 0.9, 0.6);
  }

  .sign {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-top: 1.2em;
    text-align: center;
    transition: opacity var(--quick);
    animation: stamp var(--move) calc(var(--pace) * 450ms) var(--glide) backwards;
  }

  .light {
    position: absolute;
    top: 7em;
    left: 50%;
  }

  p {
    position: relative;
  }

  .name {
    margin-top: -0.22em;
    font-size: 4.3em;
    line-height: 1;
  }

  .rules {
    padding: 0.3em 1em;
    border: 0.08em solid var(--gold-dark);
    border-radius: 0.6em;
    background: #060a2c;
    font-size: max(11px, 1em);
    font-weight: 500;
    line-height: 1.35;
    white-space: pre-line;
  }

  button {
    display: grid;
    place-content: end center;
    padding-bottom: 1.1em;

    span {
      min-height: 1.9em;
      padding-inline: 1.8em;
      font-size: 1.4em;
    }
  }

  .opening {
    .door {
      transform: translateX(-100%);
    }

    .sign {
      opacity: 0;
    }
  }

  @keyframes shut {
    from {
      transform: translateX(-100%);
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
</style>
