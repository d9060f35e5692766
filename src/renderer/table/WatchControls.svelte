<script lang="ts" module>
  let chosen = $state(1)
</script>

<script lang="ts" generics="G extends GameId">
  import Next from '~icons/game-icons/next-button'
  import Pause from '~icons/game-icons/pause-button'
  import Play from '~icons/game-icons/play-button'
  import type { GameId } from '../../shared/games'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import Choice from '../ui/Choice.svelte'
  import { onDialog } from '../ui/dialog-events'
  import Icon from '../ui/Icon.svelte'
  import { useShortcuts } from '../ui/keys'
  import { tempo } from '../ui/motion.svelte'
  import Panel from '../ui/Panel.svelte'
  import type { TableController } from './table-controller.svelte'

  const TEMPOS = [0.5, 1, 2, 4]

  const { controller }: { controller: TableController<G> } = $props()

  function step(): void {
    controller.pause(true)
    controller.step()
  }

  const toggle = (): void => controller.pause(!controller.paused)

  // The tempo holds only while bots are being watched.
  $effect(() => {
    tempo.current = chosen
    return () => (tempo.current = 1)
  })

  useShortcuts(() => ({ Space: toggle, ArrowRight: step }))
  onDialog(() => controller.pause(true))
</script>

<Panel title={t.table.watching}>
  <div class="buttons">
    <button class="button" onclick={toggle}>
      <Icon of={controller.paused ? Play : Pause} />{controller.paused ? t.table.resume : t.table.pause}
    </button>
    <button class="button" onclick={step}><Icon of={Next} />{t.table.step}</button>
  </div>
  <Choice
    label={t.table.tempo}
    options={TEMPOS.map((value) => ({ value, label: `${number(value)}×` }))}
    value={chosen}
    onchange={(value) => (chosen = value)}
  />
</Panel>

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
