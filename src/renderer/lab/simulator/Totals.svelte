<script lang="ts">
  import type { ExactCredits } from '../../../shared/slots/money'
  import { appState } from '../../app/app-state.svelte'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import { betText, NO_VALUE, share } from '../figures'
  import { lab } from '../lab.svelte'
  import type { SimulationRun } from './simulator.svelte'

  const { run }: { run: SimulationRun | null } = $props()

  /** As many characters as fit a tile at full size. */
  const MAX_CHARACTERS = 13

  const format = $derived(new Intl.NumberFormat(appState.settings.language, { maximumFractionDigits: 2 }))
  const credits = (amount: ExactCredits): string => format.format(amount)
  const totals = $derived(run?.totals)
  const exact = $derived(run?.exact ?? lab.odds)
  const tiles = $derived([
    {
      name: t.labSimulator.totalBet,
      value: totals && credits(totals.totalBet),
      note: exact && t.lab.atBet(betText(exact.bet)),
    },
    {
      name: t.labSimulator.totalWin,
      value: totals && credits(totals.totalWin),
      note:
        totals &&
        t.labSimulator.net(
          number(+totals.totalWin - +totals.totalBet, {
            signDisplay: 'exceptZero',
            notation: 'compact',
            maximumSignificantDigits: 3,
          }),
        ),
    },
    {
      name: t.labSimulator.hitRate,
      value: totals && share(totals.hitRate),
      note: exact && t.labSimulator.exactly(share(exact.hitRate)),
    },
    {
      name: t.lab.rtp,
      value: totals && share(totals.rtp),
      note: exact && t.labSimulator.exactly(share(exact.rtp)),
    },
  ])
</script>

<dl>
  {#each tiles as { name, value, note } (name)}
    <div>
      <dt class="quiet small">{name}</dt>
      <dd class="value selectable" style:--fit={Math.min(1, MAX_CHARACTERS / (value?.length ?? 1))}>
        {value ?? NO_VALUE}
      </dd>
      <dd class="quiet small">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.8rem;
  }

  div {
    padding: 0.55rem 1rem;
    border-radius: var(--radius);
    background: linear-gradient(160deg, var(--raised), var(--panel) 70%);
  }

  /* The body font has digits of equal width, so the number does not shift as it counts up. */
  .value {
    color: var(--gold-light);
    font-size: calc(var(--fit) * 1.35rem);
    font-weight: 600;
    line-height: 1.7rem;
    white-space: nowrap;
  }
</style>
