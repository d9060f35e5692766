<script lang="ts">
  import { PRIZES } from '../../shared/slots/faces'
  import { toCredits } from '../../shared/slots/money'
  import type { SpinRecord } from '../../shared/slots/spin'
  import type { SlotFigures } from '../../shared/stats/types'
  import { t } from '../locales'
  import { credits, dateAndTime, number } from '../locales/format'
  import SlotSymbol from '../slots/SlotSymbol.svelte'
  import LineChart from '../ui/charts/LineChart.svelte'
  import Panel from '../ui/Panel.svelte'
  import { countAxis, share, signed } from './figures'
  import RtpBand from './RtpBand.svelte'
  import Tiles from './Tiles.svelte'

  /** A rate from fewer than this is uncertain by more than a third. */
  const ENOUGH_HITS = 10

  const { wallet }: { wallet: SlotFigures } = $props()
  const { spins, staked, won, refills, balances, pointEvery } = $derived(wallet)
  const start = $derived(wallet.balance - refills.amount - won + staked)

  let replaying = $state.raw<SpinRecord | null>(null)

  const tiles = $derived([
    { name: t.statsSlots.spins, value: number(spins), note: t.statsSlots.hits(share(wallet.hits, spins)) },
    {
      name: t.statsSlots.staked,
      value: credits(staked),
      note: t.statsSlots.averageBet(credits(staked / spins)),
    },
    {
      name: t.statsSlots.won,
      value: credits(won),
      note: t.statsSlots.net(signed(toCredits(won - staked), 2)),
    },
    { name: t.statsSlots.balance, value: credits(wallet.balance), note: t.statsSlots.start(credits(start)) },
    {
      name: t.statsSlots.refills,
      value: number(refills.count),
      note: t.statsSlots.refilled(credits(refills.amount)),
    },
  ])
  const featureCounts = $derived([
    { face: 'RA' as const, name: t.statsSlots.holdAndWin, count: wallet.features },
    ...PRIZES.map((face) => ({ face, name: t.slots.faces[face], count: wallet.prizes[face] })),
  ])

  function rateOf(count: number): string {
    if (count >= ENOUGH_HITS) return t.statsSlots.oneIn(number(Math.round(spins / count)))
    return count > 0 ? t.statsSlots.soFar : t.statsSlots.never
  }
</script>

<Tiles {tiles} />

<div class="pair">
  <Panel title={t.statsSlots.balanceOverTime}>
    <div class="chart-area">
      <LineChart
        label={t.statsSlots.balanceOverTime}
        lines={[{ name: t.statsSlots.balance, points: balances, filled: true }]}
        reference={{ y: start, name: t.statsSlots.startingBalance }}
        x={countAxis(t.statsSlots.spins)}
        y={{ format: (amount) => number(toCredits(amount)), detail: credits }}
      />
    </div>
    {#if pointEvery !== 1}<p class="quiet small">
        {pointEvery === 'day'
          ? t.statsSlots.dailyBalanceNote
          : t.statsSlots.balanceNote(t.statsSlots.spinCount(pointEvery))}
      </p>{/if}
  </Panel>
  <RtpBand {wallet} />

  <Panel title={t.statsSlots.biggest}>
    {#if wallet.biggest.length === 0}
      <p class="quiet">{t.statsSlots.noWins}</p>
    {:else}
      <table class="figures">
        <thead>
          <tr>
            <th>{t.statsSlots.when}</th><th>{t.statsSlots.bet}</th><th>{t.statsSlots.times}</th><th>
              {t.statsSlots.win}
            </th><th>
              <span class="spoken">{t.statsSlots.replay}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {#each wallet.biggest as { playedAt, record }, index (index)}
            <tr>
              <td class="quiet when clipped" title={dateAndTime(playedAt)}>{dateAndTime(playedAt)}</td>
              <td>{credits(record.bet)}</td>
              <td>×{number(record.win / record.bet, { maximumFractionDigits: 1 })}</td>
              <td class="amount">{credits(record.win)}</td>
              <td>
                <button
                  class="button ghost small"
                  aria-label={t.statsSlots.replayWin(credits(record.win))}
                  onclick={() => (replaying = record)}
                >
                  {t.statsSlots.replay}
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </Panel>

  <Panel title={t.statsSlots.features}>
    <ul>
      {#each featureCounts as { face, name, count } (face)}
        <li>
          <span class={{ 'never-won': count === 0 }}><SlotSymbol {face} size={2.9} /></span>
          <span>{name}</span>
          <b class="title">{number(count)}</b>
          <span class="quiet small">
            {rateOf(count)}
          </span>
        </li>
      {/each}
    </ul>
  </Panel>
</div>

{#if replaying}
  {const record = $derived(replaying)}
  {#await import('../slots/SpinReplay.svelte') then { default: SpinReplay }}
    <SpinReplay {record} onclose={() => (replaying = null)} />
  {/await}
{/if}

<style>
  table.figures :is(th, td) {
    position: relative;
    padding: 0.2em 0 0.2em 1.1em;
    white-space: nowrap;
  }

  table.figures tr > :first-child {
    padding-left: 0;
  }

  .when {
    width: 100%;
    max-width: 0;
  }

  td .button {
    min-height: 2.1em;
  }

  .amount {
    color: var(--gold-light);
  }

  ul {
    display: flex;
    flex: 1;
    align-items: center;
  }

  li {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.3rem;
    white-space: nowrap;

    > :first-child {
      font-size: 1.3rem;
    }
  }

  .never-won {
    opacity: 0.35;
  }

  b {
    color: var(--gold-light);
    font-size: 1.5rem;
  }
</style>
