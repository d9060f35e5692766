import Feather from '~icons/game-icons/feather'
import Ibis from '~icons/game-icons/ibis'
import Laurels from '~icons/game-icons/laurels'
import Chain from '~icons/game-icons/linked-rings'
import Scales from '~icons/game-icons/scales'
import Mouse from '~icons/game-icons/seated-mouse'
import { sum } from '../../shared/platform/collections'
import { t } from '../locales'
import { barsOf, share } from '../stats/figures'
import type { GameStatsUi } from '../table/game-ui'

export const stats: GameStatsUi<'blackjack'> = {
  endings: ({ points, busts }) => [
    ...barsOf(points, 15, 21, String),
    { label: t.blackjack.stats.bust, value: busts.own, colour: 'var(--bad)' },
  ],
  tiles({ margins, busts: { own, theirs } }) {
    const playedOut = own + theirs + sum(Object.values(margins))
    const { bustRate, theirBusts } = t.blackjack.stats
    return [{ name: bustRate, value: share(own, playedOut), note: theirBusts(share(theirs, playedOut)) }]
  },
  milestoneIcons: {
    firstWin: Laurels,
    eightInRow: Chain,
    soundRun: Feather,
    expertMatch: Ibis,
    bothTwentyOne: Scales,
    lowWin: Mouse,
  },
}
