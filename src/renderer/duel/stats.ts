import Shield from '~icons/game-icons/checked-shield'
import Diamond from '~icons/game-icons/cut-diamond'
import Ibis from '~icons/game-icons/ibis'
import Laurels from '~icons/game-icons/laurels'
import Chain from '~icons/game-icons/linked-rings'
import Scales from '~icons/game-icons/scales'
import Stairs from '~icons/game-icons/stairs-goal'
import { barsOf, signed } from '../stats/figures'
import type { GameStatsUi } from '../table/game-ui'
import TellsPanel from './TellsPanel.svelte'

export const stats: GameStatsUi<'duel'> = {
  endings: ({ margins }) =>
    barsOf(margins, -12, 12, (margin) => signed(margin, 0)).map((bar) => ({
      ...bar,
      colour: bar.at > 0 ? 'var(--good)' : bar.at < 0 ? 'var(--bad)' : 'var(--quiet)',
    })),
  milestoneIcons: {
    firstWin: Laurels,
    fiveInRow: Chain,
    beatLevelFive: Stairs,
    beatExpert: Ibis,
    flawless: Diamond,
    againstLuck: Scales,
    shutout: Shield,
  },
  Panel: TellsPanel,
}
