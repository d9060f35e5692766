<!-- @component How long a balance is likely to last at a bet. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import type { WalletPosition } from '../../shared/slots/calls'
  import { OUTLOOK_SPINS } from '../../shared/slots/sessions'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { credits, duration } from '../locales/format'

  interface Props {
    walletKind: WalletPosition['walletKind']
    balance: number
    bet: number
  }

  const { walletKind, balance, bet }: Props = $props()

  /** The message names this pace. */
  const SECONDS_A_SPIN = 3

  /** A sample of a few hundred sessions is good for two digits at most. */
  const rounded = (spins: number): number => Number(spins.toPrecision(2))

  async function describe(): Promise<string> {
    if (balance < bet) return t.slotsOutlook.tooLow
    const { p5, p50, p95 } = await call('slots:outlook', { walletKind, bankroll: balance, bet })
    const [have, stake] = [credits(balance), credits(bet)]
    if (p50 >= OUTLOOK_SPINS) return t.slotsOutlook.outlasts(have, stake, OUTLOOK_SPINS)
    return [
      t.slotsOutlook.lasts(have, stake, rounded(p50), duration(rounded(p50) * SECONDS_A_SPIN, 'long')),
      t.slotsOutlook.unlucky(rounded(p5)),
      t.slotsOutlook.lucky(rounded(p95)),
    ].join(' ')
  }

  onDestroy(() => void call('job:cancel', { name: 'estimate' }))
</script>

<section aria-label={t.slotsOutlook.title}>
  <h3>{t.slotsOutlook.title}</h3>
  <p aria-live="polite">
    {#await describe()}
      <span class="quiet">{t.slotsOutlook.waiting}</span>
    {:then text}
      {text}
    {:catch}
      <span class="quiet">{t.slotsOutlook.failed}</span>
    {/await}
  </p>
</section>

<style>
  h3 {
    margin: 0.3rem 0 0.2rem;
    color: var(--gold-light);
  }

  /* Keeps the room for the answer, so that the page does not move when it comes. */
  p {
    min-height: 3lh;
  }
</style>
