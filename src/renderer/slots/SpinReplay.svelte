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
  import { ReelsScene } from './scene.svelte'
  import SlotMachine from './SlotMachine.svelte'
  import { SpinAnimator } from './spin-animator'
  import SpinButton from './SpinButton.svelte'

  interface Props {
    record: SpinRecord
    machine?: Machine
    onclose(): void
  }

  const { record, machine = DEFAULT_MACHINE, onclose }: Props = $props()
  const scene = new ReelsScene()
  const animator = new SpinAnimator(scene)
  let busy = $state(false)

  async function replay(): Promise<void> {
    if (busy) return
    busy = true
    await animator.play(await call('slots:replay', { record: $state.snapshot(record) }))
    announce(scene.caption)
    busy = false
  }

  onMount(() => {
    void replay()
    return () => animator.close()
  })
</script>

<Dialog title={t.slots.replay} width={50} {onclose}>
  <div class="stage">
    <SlotMachine {scene} prizes={machine.prizes} title={t.slots.title} caption={scene.caption} {busy}>
      <Readout label={t.slots.bet} value={record.bet} width={12} />
      <Readout label={t.slots.win} value={scene.win} width={16} bright={scene.celebrating} />
      <SpinButton label={busy ? t.slots.skip : t.slots.again} onpress={replay} />
    </SlotMachine>
  </div>
</Dialog>

<style>
  .stage {
    container-type: size;
    height: min(41.7rem, 94vh - 6.2rem);
  }
</style>
