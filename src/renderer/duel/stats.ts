import { barsOf, signed } from '../stats/figures'
import type { GameStatsUi } from '../table/game-ui'
import RatingPanel from './ladder/RatingPanel.svelte'
import TellsPanel from './TellsPanel.svelte'

export const stats: GameStatsUi = {
  endings: ({ margins }) =>
    barsOf(margins, -12, 12, (margin) => signed(margin, 0)).map((bar) => ({
      ...bar,
      colour: bar.at > 0 ? 'var(--good)' : bar.at < 0 ? 'var(--bad)' : 'var(--quiet)',
    })),
  Overview: RatingPanel,
  Panel: TellsPanel,
}
