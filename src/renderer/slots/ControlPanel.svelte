<!-- @component The balance, the bet, the win, and the Auto and Spin buttons. -->
<script lang="ts">
  import { t } from '../locales'
  import { number } from '../locales/format'
  import Readout from './Readout.svelte'
  import type { ReelsController } from './reels-controller.svelte'
  import SpinButton from './SpinButton.svelte'

  const { controller, onautoplay }: { controller: ReelsController; onautoplay(): void } = $props()
  const { busy, betIndex, autoSpins, scene, view } = $derived(controller)
  const action = $derived(
    autoSpins !== null
      ? t.slots.stop
      : busy
        ? t.slots.skip
        : controller.wallet.empty
          ? t.slots.refill
          : t.slots.spin,
  )
</script>

{#snippet step(by: 1 | -1, label: string, sign: string)}
  <button
    class="button step"
    aria-label={label}
    aria-disabled={busy || !view.odds[betIndex + by]}
    onclick={() => controller.stepBet(by)}
  >
    {sign}
  </button>
{/snippet}

<Readout label={t.slots.balance} value={controller.balance} />
<div class="bet">
  {@render step(-1, t.slots.lowerBet, '−')}
  <Readout label={t.slots.bet} value={controller.odds.bet} instant />
  {@render step(1, t.slots.raiseBet, '+')}
  <div class="ladder">
    {#each view.odds, index (index)}<span class={{ reached: index <= betIndex }}></span>{/each}
  </div>
</div>
<Readout label={t.slots.win} value={scene.win} bright={scene.celebrating} />
{#if autoSpins === null}
  <button class="button auto" aria-keyshortcuts="A" aria-disabled={!controller.canSpin} onclick={onautoplay}>
    {t.slots.auto} <kbd aria-hidden="true">A</kbd>
  </button>
{:else}
  <b class="auto">{t.slots.left(number(autoSpins))}</b>
{/if}
<SpinButton label={action} onpress={() => controller.press()} />

<style>
  .bet {
    position: relative;
    display: flex;
    align-items: center;
    width: 10.4em;
  }

  .step {
    width: 2.3em;
    min-height: 2.3em;
    padding: 0;
  }

  .ladder {
    position: absolute;
    inset: auto 28% -0.3em;
    display: flex;
    justify-content: space-between;

    span {
      flex: 0 1 13%;
      height: 0.2em;
      border-radius: 0.1em;
      background: var(--line);
    }

    .reached {
      background: var(--gold);
    }
  }

  .auto {
    width: 6.6em;
    padding: 0;
    text-align: center;
    white-space: nowrap;
  }
</style>
