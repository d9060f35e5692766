<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { TallyKind } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { gamesIn } from '../../shared/table/tally'
  import { t } from '../locales'
  import { opponentLabel, sortOrderOf } from './opponents'
  import TallyTable, { type Row } from './TallyTable.svelte'

  const { game, totals, kind }: { game: GameId; totals: GameTotals; kind: TallyKind } = $props()

  const rows: Row[] = $derived(
    [
      ...totals.rivalries
        .toReversed()
        .sort((a, b) => sortOrderOf(game, a.opponent) - sortOrderOf(game, b.opponent))
        .map(({ opponent, tallies }) => ({ ...opponentLabel(game, opponent), tally: tallies[kind] })),
      { name: t.stats.others, tally: totals.others[kind] },
    ].filter(({ tally }) => gamesIn(tally) > 0),
  )
</script>

<TallyTable heading={t.stats.opponent} {rows} />
