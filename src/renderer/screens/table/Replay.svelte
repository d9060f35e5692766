<!-- @component A finished game on the real table, with hands open. -->
<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onMount, type Snippet } from 'svelte'
  import type { GameId } from '../../../shared/games'
  import type { Frame } from '../../../shared/table'
  import { call } from '../../app/bridge'
  import { navigation, type PastGame } from '../../app/navigation.svelte'
  import { t as common } from '../../i18n/common'
  import { t } from '../../i18n/table'
  import Felt from '../../ui/cards/Felt.svelte'
  import { keys } from '../../ui/keys'
  import Panel from '../../ui/Panel.svelte'
  import Stage from '../../ui/Stage.svelte'
  import { castOf, concessionOf } from './cast'
  import { Playback } from './playback.svelte'
  import PlaybackControls from './PlaybackControls.svelte'
  import type { Room, Scene } from './room'

  const PAUSE_MS = 600

  interface Props {
    room: Room<G, S>
    past: PastGame
    /** Goes under the controls. */
    children?: Snippet
  }

  const { room, past, children }: Props = $props()
  const cast = $derived({ ...castOf(room.game, past.seats), mode: 'watch' as const })
  let loaded = $state.raw<{ scene: S; playback: Playback }>()

  onMount(async () => {
    const frames = (await call('table:replay', {
      game: room.game,
      transcript: $state.snapshot(past.transcript),
    })) as Frame<G>[]
    const scene = room.sceneOf(frames[0].view)
    const playback = new Playback(frames.length - 1, {
      pause: PAUSE_MS,
      show: (move) => scene.show(frames[move].view),
      play: (move) => scene.play(frames[move]),
    })
    loaded = { scene, playback }
  })
</script>

<svelte:window onkeydown={keys({ Escape: () => navigation.back() })} />

{#if loaded}
  {const { scene, playback } = $derived(loaded)}
  <Stage>
    <Felt><room.Board {scene} {cast} /></Felt>

    {#snippet side()}
      <Panel title={t.replay}>
        {#snippet extra()}<span class="quiet small">
            {t.moveOf(playback.at, playback.length)}
          </span>{/snippet}
        <PlaybackControls {playback} />
        <input
          type="range"
          aria-label={t.moveOf(playback.at, playback.length)}
          max={playback.length}
          value={playback.at}
          oninput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
        />
        {#if past.conceded}<p class="small">{concessionOf(cast, past.conceded)}</p>{/if}
      </Panel>
      <room.Side {scene} {cast} />
      {@render children?.()}
    {/snippet}

    {#snippet actions()}
      <button class="button" onclick={() => navigation.back()}>{common.back} <kbd>Esc</kbd></button>
    {/snippet}
  </Stage>
{/if}
