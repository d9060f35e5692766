<!-- @component The balance, the bet, the win, and the Turbo, Auto and Spin buttons. -->
<script lang="ts">
  import Cycle from '~icons/game-icons/cycle'
  import Lightning from '~icons/game-icons/power-lightning'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import Icon from '../ui/Icon.svelte'
  import Readout from './Readout.svelte'
  import type { ReelsController } from './reels-controller.svelte'
  import SpinButton from './SpinButton.svelte'

  interface Props {
    controller: ReelsController
    turbo: boolean
    onturbo(): void
    onautoplay(): void
  }

  const { controller, turbo, onturbo, onautoplay }: Props = $props()
  const { busy, betIndex, autoSpins, scene, view } = $derived(controller)
  const action = $derived.by(() => {
    if (autoSpins !== null) return t.slots.stop
    if (scene.waitingTo) return t.slots[scene.waitingTo]
    if (busy) return t.slots.skip
    return controller.wallet.empty ? t.slots.refill : t.slots.spin
  })
</script>

{#snippet step(by: 1 | -1, label: string, sign: string)}
  <button
    class="button key step"
    aria-label={label}
    aria-disabled={busy || !view.odds[betIndex + by]}
    onclick={() => controller.stepBet(by)}
  >
    <span class="sign">{sign}</span>
  </button>
{/snippet}

<Readout label={t.slots.balance} value={controller.balance} width={9.2} />
<div class="bet">
  {@render step(-1, t.slots.lowerBet, '−')}
  <Readout label={t.slots.bet} value={controller.odds.bet} width={6.2} />
  {@render step(1, t.slots.raiseBet, '+')}
  <div class="ladder">
    {#each view.odds, index (index)}<span class={{ reached: index <= betIndex }}></span>{/each}
  </div>
</div>
<Readout label={t.slots.win} value={scene.win} width={9.2} bright={scene.celebrating} />
<button class="button key mode" aria-keyshortcuts="T" aria-pressed={turbo} onclick={onturbo}>
  <Icon of={Lightning} size={1.5} tone={turbo ? 'plain' : 'gold'} /><small>{t.slots.turbo}</small>
</button>
{#if autoSpins === null}
  <button
    class="button key mode"
    aria-keyshortcuts="A"
    aria-disabled={!controller.canSpin}
    onclick={onautoplay}
  >
    <Icon of={Cycle} size={1.5} /><small>{t.slots.auto}</small>
  </button>
{:else}
  <p class="mode" data-testid="spins-left"><b>{number(autoSpins)}</b> <small>{t.slots.left}</small></p>
{/if}
<SpinButton label={action} waiting={scene.waitingTo !== null} onpress={() => controller.press()} />

<style>
  .bet {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  .key {
    padding: 0;
    border-color: var(--gold-dark);
    border-radius: 0.8em;
    background: linear-gradient(#34468f, #18205a 50%, #101642);
    box-shadow: inset 0 0.1em #fff3;
    color: var(--gold-light);
  }

  .step {
    width: 2.1em;
    height: 4em;
  }

  .sign {
    font-size: 1.5em;
  }

  .mode {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    width: 4em;
    height: 4em;
    line-height: 1.1;
  }

  [aria-pressed='true'] {
    border-color: white;
    background: var(--gilt);
    color: #2b1c05;
    font-weight: 700;
  }

  small {
    font-size: max(11px, 0.82em);
  }

  .ladder {
    position: absolute;
    inset: auto 29% 0.2em;
    display: flex;
    justify-content: space-around;

    span {
      flex: 0 1 13%;
      height: 0.18em;
      border-radius: 0.1em;
      background: var(--line);
    }

    .reached {
      background: var(--gold);
    }
  }
</style>
