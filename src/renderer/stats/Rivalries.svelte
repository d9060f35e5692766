<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { groupBy } from '../../shared/platform/collections'
  import type { TallyKind } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { addTallies, gamesIn } from '../../shared/table/tally'
  import { t } from '../locales'
  import { canonical, jointLabel, keyOf, sortOrderOf } from './opponents'
  import TallyTable, { type Row } from './TallyTable.svelte'

  const { game, totals, kind }: { game: GameId; totals: GameTotals; kind: TallyKind } = $props()

  const rows = $derived.by((): Row[] => {
    const rivalries = totals.rivalries
      .map(({ opponent, tallies }) => ({ opponent: canonical(game, opponent), tally: tallies[kind] }))
      .reverse()
      .sort((a, b) => sortOrderOf(game, a.opponent) - sortOrderOf(game, b.opponent))
    return [
      ...[...groupBy(rivalries, ({ opponent }) => keyOf(opponent)).values()].map((same) => ({
        ...jointLabel(game, same[0].opponent),
        tally: addTallies(...same.map(({ tally }) => tally)),
      })),
      { name: t.stats.others, tally: totals.others[kind] },
    ].filter(({ tally }) => gamesIn(tally) > 0)
  })
</script>

<TallyTable heading={t.stats.opponent} {rows} />
