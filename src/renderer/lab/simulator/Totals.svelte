<script lang="ts">
  import type { ExactCredits } from '../../../shared/slots/money'
  import { appState } from '../../app/app-state.svelte'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import { betText, share } from '../figures'
  import { lab } from '../lab.svelte'
  import Tiles from '../Tiles.svelte'
  import type { SimulationRun } from './simulator.svelte'

  const { run }: { run: SimulationRun | null } = $props()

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

<Tiles {tiles} />
