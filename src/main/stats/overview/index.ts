// The overview is worked out from the archive's index each time, so it can never disagree with the history.
import { GAME_IDS } from '../../../shared/games'
import { recordOf } from '../../../shared/platform/collections'
import type { Player } from '../../../shared/players/profile-schema'
import type { GameOverview, Overview } from '../../../shared/stats/overview'
import type { HistoryReader } from '../../archive/history-reader'
import { progressOf, standingOf } from '../../puzzles/progress'
import type { Readers } from '../history'
import { totalsOnly } from '../recount'
import { Bests } from './bests'
import { Calendar } from './calendar'
import { Milestones } from './milestones'
import { Mistakes } from './mistakes'
import { Ratings } from './ratings'

async function gameOverview(
  player: Player,
  reader: HistoryReader,
  calendar: Calendar,
  since: number,
): Promise<GameOverview> {
  const { game } = reader
  const lacks = totalsOnly(player.totals[game], player.histories[game])
  const [ratings, bests] = [new Ratings(reader, since), new Bests(reader)]
  const [milestones, mistakes] = [new Milestones(reader), new Mistakes(reader)]
  let played = since === 0 ? lacks.games : 0
  await reader.scan((row, start) => {
    for (let index = 0; index < row.count; index++) {
      const position = start + index
      const isUnaided = milestones.add(row.moveTo(index), position)
      if (row.isMatch) continue
      calendar.addGame(game, row)
      const standing = ratings.add(row)
      if (row.finishedAt < since) continue
      played++
      mistakes.add(row, position)
      if (isUnaided) bests.add(milestones.latest, position)
      if (standing) bests.rating.offer(Math.round(standing.rating), position)
    }
  })
  milestones.addFromTotals(player.totals[game], lacks)
  return {
    played,
    ratings: ratings.sampled,
    bests: bests.found,
    mistake: mistakes.costliest(progressOf(player, game).corrected),
    milestones: milestones.states,
  }
}

/** `since` is the start of the period, or 0 for all time. */
export async function overviewOf(
  player: Player,
  readers: Readers,
  today: string,
  since: number,
): Promise<Overview> {
  const calendar = new Calendar(today)
  calendar.addSpins(player.wallet)
  const overviews: GameOverview[] = []
  // One at a time, or another call would wait for a step of each.
  for (const game of GAME_IDS) overviews.push(await gameOverview(player, readers[game], calendar, since))
  return {
    today,
    days: calendar.days,
    games: recordOf(GAME_IDS, (_, index) => overviews[index]) as Overview['games'],
    puzzles: recordOf(GAME_IDS, (game) => {
      const { streak, bestStreak, rating, solved } = standingOf(progressOf(player, game), today)
      return { streak, bestStreak, rating, solved }
    }),
  }
}
