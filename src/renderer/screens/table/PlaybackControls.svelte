<script lang="ts" generics="G extends GameId">
  import Next from '~icons/game-icons/next-button'
  import Pause from '~icons/game-icons/pause-button'
  import Play from '~icons/game-icons/play-button'
  import Previous from '~icons/game-icons/previous-button'
  import type { GameId } from '../../../shared/games'
  import { t } from '../../i18n/table'
  import Icon from '../../ui/Icon.svelte'
  import { keys } from '../../ui/keys'
  import type { Playback } from './playback.svelte'

  const { playback }: { playback: Playback<G> } = $props()

  const back = (): void => playback.goTo(playback.at - 1)
  const forward = (): void => playback.goTo(playback.at + 1)
  const toggle = (): void => playback.toggle()

  $effect(() => () => playback.stop())
</script>

<svelte:window onkeydown={keys({ ArrowLeft: back, ArrowRight: forward, Space: toggle })} />

<div>
  <button class="button" aria-label={t.stepBack} onclick={back}><Icon of={Previous} /></button>
  <button class="button" aria-label={playback.playing ? t.pause : t.resume} onclick={toggle}>
    <Icon of={playback.playing ? Pause : Play} />
  </button>
  <button class="button" aria-label={t.step} onclick={forward}><Icon of={Next} /></button>
  <input
    type="range"
    aria-label={t.moveOf(playback.at, playback.length)}
    max={playback.length}
    value={playback.at}
    oninput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }

  input {
    grid-column: 1 / -1;
  }
</style>
