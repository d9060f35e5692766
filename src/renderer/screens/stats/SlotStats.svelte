<script lang="ts">
  import { PRIZES } from '../../../shared/slots/faces'
  import { toCredits } from '../../../shared/slots/money'
  import type { SpinRecord } from '../../../shared/slots/spin'
  import type { Wallet } from '../../../shared/stored/wallet'
  import { means } from '../../../shared/trend'
  import { dateAndTime, number } from '../../i18n/language'
  import { credits, t as slots } from '../../i18n/slots'
  import { t } from '../../i18n/stats-slots'
  import LineChart from '../../ui/charts/LineChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import SlotSymbol from '../slots/SlotSymbol.svelte'
  import Empty from './Empty.svelte'
  import { countAxis, share, signed } from './figures'
  import ReturnBand from './ReturnBand.svelte'
  import Tiles from './Tiles.svelte'
  import Whose from './Whose.svelte'

  const { wallet }: { wallet: Wallet } = $props()
  const { spins, staked, won, refills, balances } = $derived(wallet)
  const start = $derived(wallet.balance - refills.amount - won + staked)

  let replaying = $state.raw<SpinRecord | null>(null)

  const tiles = $derived([
    { name: t.spins, value: number(spins), note: t.hits(share(wallet.hits, spins)) },
    { name: t.staked, value: credits(staked), note: t.averageBet(credits(staked / spins)) },
    { name: t.won, value: credits(won), note: t.net(signed(toCredits(won - staked), 2)) },
    { name: t.balance, value: credits(wallet.balance), note: t.start(credits(start)) },
    { name: t.refills, value: number(refills.count), note: t.refilled(credits(refills.amount)) },
  ])
  const hauls = $derived([
    { face: 'RA' as const, name: t.holdAndWin, count: wallet.features },
    ...PRIZES.map((face) => ({ face, name: slots.faces[face], count: wallet.prizes[face] })),
  ])
</script>

{#if spins === 0}
  <Empty of="slots" />
{:else}
  <Whose note={t.whatCounts} />
  <Tiles {tiles} />

  <div class="pair">
    <Panel title={t.balanceOverTime}>
      <div class="plotted">
        <LineChart
          label={t.balanceOverTime}
          lines={[{ name: t.balance, points: [{ x: 0, y: start }, ...means(balances)], filled: true }]}
          reference={{ y: start, name: t.startingBalance }}
          x={countAxis(t.spins)}
          y={{ format: (amount) => number(toCredits(amount)), detail: credits }}
        />
      </div>
      {#if balances.stride > 1}<p class="quiet small">{t.balanceNote(t.spinCount(balances.stride))}</p>{/if}
    </Panel>
    <ReturnBand {wallet} />

    <Panel title={t.biggest}>
      {#if wallet.biggest.length === 0}
        <p class="quiet">{t.noWins}</p>
      {:else}
        <table class="figures">
          <thead>
            <tr>
              <th>{t.when}</th><th>{t.bet}</th><th>{t.times}</th><th>{t.win}</th><th>
                <span class="spoken">{t.replay}</span>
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
                    aria-label="{t.replay}: {credits(record.win)}"
                    onclick={() => (replaying = record)}
                  >
                    {t.replay}
                  </button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </Panel>

    <Panel title={t.features}>
      <ul>
        {#each hauls as { face, name, count } (face)}
          <li>
            <span class={{ unseen: count === 0 }}><SlotSymbol {face} size={2.9} /></span>
            <span>{name}</span>
            <b class="title">{number(count)}</b>
            <span class="quiet small">
              {count > 0 ? t.oneIn(number(Math.round(spins / count))) : t.never}
            </span>
          </li>
        {/each}
      </ul>
    </Panel>
  </div>
{/if}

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

  .unseen {
    opacity: 0.35;
  }

  b {
    color: var(--gold-light);
    font-size: 1.5rem;
  }
</style>
