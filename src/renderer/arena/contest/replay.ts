import type { ContestSummary } from '../../../shared/arena/contests'
import type { MatchReport } from '../../../shared/arena/types'
import { bySeat, SEATS } from '../../../shared/table/seats'
import { call } from '../../app/bridge'
import { toast } from '../../app/messages.svelte'
import { navigation } from '../../app/navigation.svelte'
import { t } from '../../locales'
import { occupantOf } from '../contest-text'

/** Opens a game of the contest's match with this index. */
export async function openReplay(
  { id, game }: ContestSummary,
  match: number,
  { kept, bots }: MatchReport,
  number: number,
): Promise<void> {
  const played =
    kept.find((game) => game.number === number) ?? (await call('arena:game', { id, match, number }))
  if (!played) return toast(t.arena.notRecorded)
  // Finding a late game takes a moment, in which the user may have left.
  if (navigation.screen !== 'arena' || navigation.overlays.length > 0) return
  const { transcript, result, faulted } = played
  // If both faulted, neither lost by it.
  const seat = SEATS.find((seat) => faulted[seat] && result.winner !== null)
  const conceded = seat === undefined ? null : { seat, reason: 'fault' as const }
  const seats = bySeat((seat) => occupantOf(bots[seat]))
  navigation.open({ to: 'replay', past: { game, seats, transcript, conceded, scored: { result, faulted } } })
}
