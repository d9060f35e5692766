<!-- @component The whole machine. Its contents are sized in em, and its font size is set so that 53 by 47 em fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Machine } from '../../shared/slots/machine'
  import Backdrop from './Backdrop.svelte'
  import Banner from './Banner.svelte'
  import Chest from './Chest.svelte'
  import Prizes from './Prizes.svelte'
  import ReelFrame from './ReelFrame.svelte'
  import Reels from './Reels.svelte'
  import Respins from './Respins.svelte'
  import type { ReelsScene } from './scene.svelte'

  interface Props {
    scene: ReelsScene
    prizes: Machine['prizes']
    title: string
    /** The one line that says what is happening, or what to do. */
    caption: string
    busy: boolean
    /** The contents of the control panel. */
    children: Snippet
  }

  const { scene, prizes, title, caption, busy, children }: Props = $props()
</script>

<div class="slot-machine" aria-busy={busy}>
  <Backdrop sunUp={scene.feature !== null} />
  <div class="origin">
    <h1 class="clipped">{title}</h1>
    <ReelFrame />
    <Prizes values={prizes} collected={scene.prizes} />
    <Chest state={scene.chest} />
    {#if scene.feature}<Respins feature={scene.feature} />{/if}
    <div class="caption"><p class="title clipped" data-testid="prompt">{caption}</p></div>
    <div class="controls">{@render children()}</div>
    <div class="window"><Reels {scene} /></div>
    {#if scene.banner}
      {#key scene.banner}<Banner banner={scene.banner} />{/key}
    {/if}
  </div>
</div>

<style>
  .slot-machine {
    position: relative;
    height: 100%;
    overflow: clip;
    border: 0.13em solid var(--gold-dark);
    border-radius: 2.1em;
    font-size: min(100cqw / 53, 100cqh / 47);
    isolation: isolate;
  }

  /* The middle of the reels. */
  .origin {
    position: absolute;
    top: calc(50% - 0.3em);
    left: 50%;

    > * {
      position: absolute;
    }
  }

  h1 {
    top: -8.05em;
    left: -8em;
    width: 16em;
    color: var(--gold-light);
    font-size: 2.8em;
    line-height: 1.25;
    text-align: center;
    text-shadow: 0 0.06em #6b3f0c;
  }

  .window {
    top: -12.9em;
    left: -14.4em;
  }

  .caption {
    top: 14.6em;
    left: -25em;
    width: 50em;
    height: 2.4em;
    color: var(--gold-light);
    text-align: center;
    contain: strict;

    p {
      font-size: 1.4em;
      line-height: 1.6;
    }
  }

  .controls {
    top: 17.3em;
    left: -24.5em;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 49em;
    height: 5.4em;
    padding: 0 0.55em 0 1.4em;
    border: 0.1em solid var(--gold-dark);
    border-radius: 2.7em;
    background: linear-gradient(#161d3a, var(--night));
    contain: size layout;
  }
</style>
