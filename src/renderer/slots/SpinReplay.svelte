<!-- @component A past spin, played again in a dialog. It touches no wallet. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
  import type { Machine } from '../../shared/slots/machine'
  import type { SpinRecord } from '../../shared/slots/spin'
  import { call } from '../app/bridge'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import Readout from './Readout.svelte'
  import { Scene } from './scene.svelte'
  import { Show } from './show'
  import SpinButton from './SpinButton.svelte'
  import Temple from './Temple.svelte'

  interface Props {
    record: SpinRecord
    machine?: Machine
    onclose(): void
  }

  const { record, machine = DEFAULT_MACHINE, onclose }: Props = $props()
  const scene = new Scene()
  const show = new Show(scene)
  let busy = $state(false)

  async function replay(): Promise<void> {
    if (busy) return
    busy = true
    await show.play(await call('slots:replay', { record: $state.snapshot(record) }))
    announce(scene.caption)
    busy = false
  }

  onMount(() => {
    void replay()
    return () => show.close()
  })
</script>

<Dialog title={t.slots.replay} width={43} {onclose}>
  <div class="stage">
    <Temple {scene} prizes={machine.prizes} title={t.slots.title} caption={scene.caption} {busy}>
      <Readout label={t.slots.bet} value={record.bet} />
      <Readout label={t.slots.win} value={scene.win} bright={scene.festive} />
      <SpinButton label={busy ? t.slots.skip : t.slots.again} onpress={replay} />
    </Temple>
  </div>
</Dialog>

<style>
  .stage {
    container-type: size;
    aspect-ratio: 53 / 47;
  }
</style>
