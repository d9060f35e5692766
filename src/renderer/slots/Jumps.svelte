<!-- @component In practice, the buttons that skip ahead to the next Hold & Win or GRAND. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import { JUMP_TARGETS, jumpChance, RAREST_JUMP, type JumpTarget } from '../../shared/slots/jump'
  import { call } from '../app/bridge'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import { firstClickOnly } from '../ui/keys'
  import Panel from '../ui/Panel.svelte'
  import type { ReelsController } from './reels-controller.svelte'

  const { controller }: { controller: ReelsController } = $props()

  let searching = $state(false)
  let latest = $state.raw<{ stamp: string; skipped: number }>()
  const outOfReach = $derived(
    JUMP_TARGETS.filter((target) => jumpChance(controller.odds, target) < RAREST_JUMP),
  )

  function jump(target: JumpTarget): void {
    if (!controller.canSpin) return
    controller.playFrom(async (stake) => {
      searching = true
      const found = await call('slots:jump', { ...stake, target }).finally(() => (searching = false))
      latest = { stamp: found.wallet.stamp, skipped: found.skipped }
      announce(t.slotsJumps.skipped(found.skipped))
      return found
    })
  }

  // A spin that was found after the screen had gone would leave the next visit with a stale wallet.
  onDestroy(() => void call('job:cancel', { name: 'jump' }))
</script>

<Panel title={t.slotsJumps.title}>
  <div class="targets small">
    {#each JUMP_TARGETS as target (target)}
      <button
        class="button"
        aria-label={t.slotsJumps.labels[target]}
        aria-disabled={!controller.canSpin}
        disabled={outOfReach.includes(target)}
        onclick={firstClickOnly(() => jump(target))}
      >
        {target === 'feature' ? t.lab.feature : t.slots.faces.GRAND}
      </button>
    {/each}
  </div>
  {#if outOfReach.length > 0}<p class="quiet small">{t.slotsJumps.tooRare[outOfReach[0]]}</p>{/if}
  {#if searching}<p class="quiet small">
      {t.slotsJumps.searching}
    </p>{:else if latest?.stamp === controller.wallet.stamp}<p class="quiet small">
      {t.slotsJumps.skipped(latest.skipped)}
    </p>{/if}
</Panel>

<style>
  .targets {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
