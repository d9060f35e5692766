<!-- @component A finished game on the real table, with hands open. -->
<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onMount, type Snippet } from 'svelte'
  import type { GameId, View } from '../../shared/games'
  import type { Transcript } from '../../shared/table/results'
  import type { Ending, Frame } from '../../shared/table/types'
  import { call } from '../app/bridge'
  import { navigation, type PastGame } from '../app/navigation.svelte'
  import { t } from '../locales'
  import Felt from '../ui/cards/Felt.svelte'
  import { useShortcuts } from '../ui/keys'
  import Panel from '../ui/Panel.svelte'
  import Stage from '../ui/Stage.svelte'
  import FaultNote from './FaultNote.svelte'
  import type { Scene } from './scene'
  import { seatLabelsOf } from './seat-labels'
  import { Stepper } from './stepper.svelte'
  import StepperControls from './StepperControls.svelte'
  import type { TableUi } from './table-ui'

  const PAUSE_MS = 600

  interface Props {
    ui: TableUi<G, S>
    past: PastGame
    /** Goes under the controls. */
    children?: Snippet
  }

  const { ui, past, children }: Props = $props()
  const labels = $derived({ ...seatLabelsOf(ui.game, past.seats), mode: 'watch' as const })
  let loaded = $state.raw<{ scene: S; stepper: Stepper; last: View<G>; ending: Ending<G> | null }>()

  onMount(async () => {
    const { transcript, conceded } = $state.snapshot(past)
    const replay = await call('table:replay', { game: ui.game, transcript, conceded })
    const frames = replay.frames as Frame<G>[]
    const scene = ui.sceneOf(frames[0].view)
    const stepper = new Stepper(frames.length - 1, {
      pause: PAUSE_MS,
      show: (move) => scene.show(frames[move].view),
      play: (move) => scene.play(frames[move]),
    })
    const result = past.scored?.result ?? replay.result
    const ending = result && { ...result, conceded, transcript: transcript as Transcript<G> }
    loaded = { scene, stepper, last: frames[frames.length - 1].view, ending }
  })

  useShortcuts(() => ({ Escape: () => navigation.back() }))
</script>

{#if loaded}
  {const { scene, stepper, last, ending } = $derived(loaded)}
  <Stage>
    <Felt><ui.Board {scene} {labels} ending={scene.view === last ? ending : null} /></Felt>

    {#snippet side()}
      <FaultNote {past} />
      <Panel title={t.table.replay}>
        {#snippet extra()}<span class="quiet small">
            {t.table.moveOf(stepper.at, stepper.length)}
          </span>{/snippet}
        <StepperControls {stepper} />
        <input
          type="range"
          aria-label={t.table.moveOf(stepper.at, stepper.length)}
          max={stepper.length}
          value={stepper.at}
          oninput={(event) => stepper.goTo(event.currentTarget.valueAsNumber)}
        />
      </Panel>
      <ui.SidePanels {scene} {labels} />
      {@render children?.()}
    {/snippet}

    {#snippet actions()}
      <button class="button" onclick={() => navigation.back()}>{t.common.back} <kbd>Esc</kbd></button>
    {/snippet}
  </Stage>
{/if}
