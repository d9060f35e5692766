<!-- @component The whole machine. Its contents are sized in em, and its font size is set so that 53 by 47 em fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Machine } from '../../shared/slots/machine'
  import { picture } from './art'
  import Backdrop from './Backdrop.svelte'
  import Chest from './Chest.svelte'
  import Entrance from './Entrance.svelte'
  import Flights from './Flights.svelte'
  import Gilded from './Gilded.svelte'
  import { fontToFit } from './layout'
  import PrizeMoment from './PrizeMoment.svelte'
  import Prizes from './Prizes.svelte'
  import Reels from './Reels.svelte'
  import Respins from './Respins.svelte'
  import type { ReelsScene } from './scene.svelte'
  import WinBanner from './WinBanner.svelte'
  import WinParts from './WinParts.svelte'

  interface Props {
    scene: ReelsScene
    prizes: Machine['prizes']
    title: string
    /** The one line that says what is happening, or what to do. */
    caption: string
    busy: boolean
    /** For a click on the doors, while they wait for one. */
    onbegin?(): void
    /** The contents of the control panel. */
    children: Snippet
  }

  const { scene, prizes, title, caption, busy, onbegin, children }: Props = $props()
  const { banner, entrance, feature } = $derived(scene)
</script>

<div class="slot-machine" aria-busy={busy}>
  <Backdrop sunUp={feature !== null} />
  <div class="origin">
    <img class="temple" src={picture('temple')} alt="" draggable="false" />
    <header class={{ hidden: banner }}>
      <h1 style:font-size={fontToFit(title, 44, 3.1)}><Gilded text={title} /></h1>
    </header>
    <div class={{ hidden: banner?.kind === 'win' }}><Prizes values={prizes} collected={scene.prizes} /></div>
    {#if feature}<Respins left={feature.respinsLeft} />{/if}
    <div class="window">
      <Reels {scene} />
      {#if entrance && entrance !== 'lit'}
        <Entrance opening={entrance === 'opening'} onbegin={scene.waitingTo ? onbegin : undefined} />
      {/if}
    </div>
    <Chest state={scene.chest} />
    <WinParts {scene} />
    <Flights flights={scene.flights} />
    <div class={['moment', { hidden: scene.bannerLeaving }]}>
      {#if banner?.kind === 'win'}
        <WinBanner tier={banner.tier} win={scene.win} />
      {:else if banner}
        <PrizeMoment prize={banner.prize} value={banner.value} times={banner.times} from={banner.from} />
      {/if}
    </div>
    <div class="caption">
      <p class="title clipped" data-testid="prompt" style:font-size={fontToFit(caption, 56, 1.4)}>
        {caption}
      </p>
    </div>
    <div class="controls">{@render children()}</div>
  </div>
</div>

<style>
  .slot-machine {
    --middle: calc(50% - 0.5em);
    position: relative;
    height: 100%;
    overflow: clip;
    font-size: min(100cqw / 53, 100cqh / 47);
    isolation: isolate;
  }

  /* The middle of the reels. */
  .origin {
    position: absolute;
    top: var(--middle);
    left: 50%;

    > * {
      position: absolute;
      transition: opacity var(--quick);
    }
  }

  .temple {
    top: -19em;
    left: -21em;
    width: 42em;
  }

  header,
  .caption {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    text-align: center;
  }

  header {
    top: -22.7em;
    left: -20em;
    width: 40em;
    height: 4.2em;
  }

  h1 {
    display: flex;
    justify-content: center;
    line-height: 1;
  }

  .hidden {
    opacity: 0;
  }

  .moment {
    z-index: 3;
  }

  .window {
    top: -12.45em;
    left: -14.4em;
  }

  .caption {
    z-index: 4;
    top: 15.8em;
    left: -25em;
    width: 50em;
    height: 2.3em;
    color: var(--gold-light);
    contain: strict;

    p {
      line-height: 1.5;
      text-shadow: 0 0.07em 0.15em #000;
    }
  }

  .controls {
    z-index: 4;
    top: 18em;
    left: -25.6em;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 51.2em;
    height: 5.3em;
    padding: 0 0.35em 0 0.55em;
    border: 0.14em solid var(--gold-dark);
    border-top-color: var(--gold);
    border-radius: 1.3em 2.65em 2.65em 1.3em;
    background: linear-gradient(#26306b, #11163c 30%, #080a20);
    box-shadow: 0 0 0 0.1em #140802;
    contain: size layout;
  }
</style>
