<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { SeriesName } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { gamesIn } from '../../shared/table/tally'
  import { t } from '../locales'
  import { rankOf, rivalOf } from './rivals'
  import Tallies, { type Row } from './Tallies.svelte'

  const { game, totals, series }: { game: GameId; totals: GameTotals; series: SeriesName } = $props()

  const rows: Row[] = $derived(
    [
      ...totals.rivalries
        .toReversed()
        .sort((a, b) => rankOf(game, a.opponent) - rankOf(game, b.opponent))
        .map(({ opponent, tallies }) => ({ ...rivalOf(game, opponent), tally: tallies[series] })),
      { name: t.stats.others, tally: totals.others[series] },
    ].filter(({ tally }) => gamesIn(tally) > 0),
  )
</script>

<Tallies heading={t.stats.opponent} {rows} />
