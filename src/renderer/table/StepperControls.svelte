<script lang="ts">
  import Next from '~icons/game-icons/next-button'
  import Pause from '~icons/game-icons/pause-button'
  import Play from '~icons/game-icons/play-button'
  import Previous from '~icons/game-icons/previous-button'
  import { t } from '../locales'
  import { onDialog } from '../ui/dialog-events'
  import Icon from '../ui/Icon.svelte'
  import { useShortcuts } from '../ui/keys'
  import type { Playback } from './stepper.svelte'

  const { playback }: { playback: Playback } = $props()

  const back = (): void => playback.goTo(playback.at - 1)
  const forward = (): void => playback.goTo(playback.at + 1)
  const toggle = (): void => playback.toggle()

  useShortcuts(() => ({
    ArrowLeft: back,
    ArrowRight: forward,
    Space: toggle,
    Home: () => playback.goTo(0),
    End: () => playback.goTo(playback.length),
  }))
  onDialog(() => playback.stop())

  $effect(() => {
    const shown = playback
    return () => shown.stop()
  })
</script>

<div>
  <button class="button" aria-label={t.table.stepBack} aria-disabled={playback.at === 0} onclick={back}>
    <Icon of={Previous} />
  </button>
  <button class="button" aria-label={playback.playing ? t.table.pause : t.table.resume} onclick={toggle}>
    <Icon of={playback.playing ? Pause : Play} />
  </button>
  <button
    class="button"
    aria-label={t.table.step}
    aria-disabled={playback.at === playback.length}
    onclick={forward}
  >
    <Icon of={Next} />
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }

  button {
    min-height: 2.1em;
  }
</style>
