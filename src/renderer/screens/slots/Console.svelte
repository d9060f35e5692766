<!-- @component The balance, the bet ladder, the win, and the buttons that play. -->
<script lang="ts">
  import { t as common } from '../../i18n/common'
  import { number } from '../../i18n/language'
  import { t } from '../../i18n/slots'
  import { once } from '../../ui/keys'
  import Readout from './Readout.svelte'
  import type { Session } from './session.svelte'

  const { session, onautoplay }: { session: Session; onautoplay(): void } = $props()
  const { busy, rung, autoSpins, scene, view } = $derived(session)
  const action = $derived(
    autoSpins !== null ? t.stop : busy ? t.skip : session.wallet.empty ? t.refill : t.spin,
  )

  /** A button acts when Space comes up, by which time a press that skipped one spin would start the next. */
  function pressAtOnce(event: KeyboardEvent): void {
    if (event.code !== 'Space' && event.code !== 'Enter') return
    event.preventDefault()
    if (!event.repeat) session.press()
  }
</script>

{#snippet step(by: 1 | -1, label: string, sign: string)}
  <button
    class="button step"
    aria-label={label}
    aria-disabled={busy || !view.odds[rung + by]}
    onclick={() => session.stepBet(by)}
  >
    {sign}
  </button>
{/snippet}

<Readout label={t.balance} value={session.balance} />
<div class="bet">
  {@render step(-1, t.lowerBet, '−')}
  <Readout label={t.bet} value={session.odds.bet} chosen />
  {@render step(1, t.raiseBet, '+')}
  <div class="ladder">
    {#each view.odds, index (index)}<span class={{ reached: index <= rung }}></span>{/each}
  </div>
</div>
<Readout label={t.win} value={scene.win} bright={scene.festive} />
{#if autoSpins === null}
  <button class="button auto" aria-keyshortcuts="A" aria-disabled={busy} onclick={onautoplay}>
    {t.auto} <kbd aria-hidden="true">A</kbd>
  </button>
{:else}
  <b class="auto">{t.left(number(autoSpins))}</b>
{/if}
<button
  class="button primary spin"
  aria-keyshortcuts="Space"
  onkeydown={pressAtOnce}
  onclick={once(() => session.press())}
>
  <span class="title">{action}</span>
  <small aria-hidden="true">{common.space}</small>
</button>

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

  .spin {
    flex-direction: column;
    gap: 0;
    width: 11em;
    height: 4.3em;
    padding: 0;
    border-radius: 2.2em;
    box-shadow:
      inset 0 0 0 0.22em var(--gold-light),
      inset 0 0 0 0.34em var(--gold-dark);

    span {
      font-size: 1.65em;
      line-height: 1;
    }

    small {
      font-size: max(10px, 0.7em);
    }
  }
</style>
