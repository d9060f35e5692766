<script lang="ts">
  import Next from '~icons/game-icons/next-button'
  import Pause from '~icons/game-icons/pause-button'
  import Play from '~icons/game-icons/play-button'
  import Previous from '~icons/game-icons/previous-button'
  import { t } from '../locales'
  import { onDialog } from '../ui/dialog-events'
  import Icon from '../ui/Icon.svelte'
  import { useShortcuts } from '../ui/keys'
  import type { Stepper } from './stepper.svelte'

  const { stepper }: { stepper: Stepper } = $props()

  const back = (): void => stepper.goTo(stepper.at - 1)
  const forward = (): void => stepper.goTo(stepper.at + 1)
  const toggle = (): void => stepper.toggle()

  useShortcuts(() => ({
    ArrowLeft: back,
    ArrowRight: forward,
    Space: toggle,
    Home: () => stepper.goTo(0),
    End: () => stepper.goTo(stepper.length),
  }))
  onDialog(() => stepper.stop())

  $effect(() => {
    const shown = stepper
    return () => shown.stop()
  })
</script>

<div>
  <button class="button" aria-label={t.table.stepBack} aria-disabled={stepper.at === 0} onclick={back}>
    <Icon of={Previous} />
  </button>
  <button class="button" aria-label={stepper.playing ? t.table.pause : t.table.resume} onclick={toggle}>
    <Icon of={stepper.playing ? Pause : Play} />
  </button>
  <button
    class="button"
    aria-label={t.table.step}
    aria-disabled={stepper.at === stepper.length}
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
