<!-- @component The screen of the reels, for the player's own wallet and for a practice one. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte'
  import type { ReelsView } from '../../shared/slots/calls'
  import type { SpinRecord } from '../../shared/slots/spin'
  import { appState, changeSettings } from '../app/app-state.svelte'
  import { t } from '../locales'
  import { onDialog } from '../ui/dialog-events'
  import { useShortcuts } from '../ui/keys'
  import { tempo } from '../ui/motion.svelte'
  import Panel from '../ui/Panel.svelte'
  import Stage from '../ui/Stage.svelte'
  import AutoplaySetup from './AutoplaySetup.svelte'
  import BetOdds from './BetOdds.svelte'
  import ControlPanel from './ControlPanel.svelte'
  import Jumps from './Jumps.svelte'
  import LastSpins from './LastSpins.svelte'
  import { Music } from './music'
  import Paytable from './Paytable.svelte'
  import { ReelsController } from './reels-controller.svelte'
  import SlotMachine from './SlotMachine.svelte'
  import SlotRules from './SlotRules.svelte'
  import SpinReplay from './SpinReplay.svelte'

  const TURBO_TEMPO = 2.5

  /** `onclose` is given only in practice, and returns to the Lab. */
  const { view, onclose }: { view: ReelsView; onclose?(): void } = $props()
  const controller = untrack(() => new ReelsController(view))
  const { scene, odds, wallet, busy } = $derived(controller)
  const practice = $derived(wallet.walletKind === 'practice')
  const { turbo, muted, musicVolume } = $derived(appState.settings)
  const playing = $derived(busy && !scene.waitingTo)
  const music = new Music()

  let dialog = $state.raw<'rules' | 'autoplay' | SpinRecord | null>(null)
  const close = (): void => void (dialog = null)

  function setUpAutoplay(): void {
    if (controller.canSpin) dialog = 'autoplay'
  }

  function focusWaitingButton(): void {
    if (document.activeElement?.matches('main button'))
      document.querySelector<HTMLElement>('main [data-waiting=true]')?.focus()
  }

  const switchTurbo = (): Promise<void> => changeSettings({ turbo: !turbo })

  $effect(() => {
    tempo.current = turbo ? TURBO_TEMPO : 1
    return () => (tempo.current = 1)
  })

  $effect(() => {
    if (playing) music.play(scene.feature?.ras.length ?? 0, muted ? 0 : musicVolume)
    else music.stopSoon()
  })

  // Space would otherwise press the button that has the focus. A dialog that closes hands the focus back first.
  $effect(() => {
    if (scene.waitingTo && !dialog) void tick().then(focusWaitingButton)
  })

  useShortcuts(() => ({
    Space: () => controller.press(),
    Enter: scene.waitingTo ? () => controller.press() : undefined,
    ArrowUp: () => controller.stepBet(1),
    ArrowRight: () => controller.stepBet(1),
    ArrowDown: () => controller.stepBet(-1),
    ArrowLeft: () => controller.stepBet(-1),
    a: setUpAutoplay,
    t: switchTurbo,
    Escape: () => controller.stopAutoplay(),
  }))
  onDialog(() => controller.interrupt())

  onDestroy(() => {
    controller.close()
    music.stop()
  })
</script>

<Stage>
  <SlotMachine
    {scene}
    prizes={view.machine.prizes}
    title={practice ? t.slots.practiceOn(view.machine.name) : t.slots.title}
    caption={controller.caption}
    busy={playing}
    onbegin={() => controller.press()}
  >
    <ControlPanel {controller} {turbo} onturbo={switchTurbo} onautoplay={setUpAutoplay} />
  </SlotMachine>

  {#snippet side()}
    {#if practice}<p class="practice small">{t.slots.practiceNote}</p>
      <Jumps {controller} />{/if}
    <Panel title={t.slots.threeInLine}><Paytable pays={view.machine.pays} bet={odds.bet} /></Panel>
    <Panel title={t.slots.odds}>
      <BetOdds {odds} />
      {#if !practice}<p class="quiet small">{t.slots.betsDifferBriefly}</p>{/if}
    </Panel>
    <LastSpins spins={controller.recent} onreplay={(record) => (dialog = record)} />
  {/snippet}

  {#snippet actions()}
    <button class="button ghost" onclick={() => (dialog = 'rules')}>{t.common.rules}</button>
    {#if onclose}<button class="button" onclick={onclose}>{t.slots.backToLab}</button>{/if}
  {/snippet}
</Stage>

{#if dialog === 'rules'}
  <SlotRules machine={view.machine} {odds} balance={controller.balance} edited={practice} onclose={close} />
{:else if dialog === 'autoplay'}
  <AutoplaySetup bet={odds.bet} onstart={(plan) => controller.autoplay(plan)} onclose={close} />
{:else if dialog}
  <SpinReplay record={dialog} machine={view.machine} onclose={close} />
{/if}

<style>
  .practice {
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--defence);
    color: var(--ground);
    font-weight: 600;
  }
</style>
