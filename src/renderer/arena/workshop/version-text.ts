import type { MatchOutcome } from '../../../shared/arena/types'
import { versionName, type VersionScore } from '../../../shared/arena/versions'
import type { GameId } from '../../../shared/games'
import { gameMessages, t } from '../../locales'
import { verdictText } from '../verdict-text'

/** A level that a later release has dropped keeps its id. */
export function opponentName(game: GameId, opponent: VersionScore['opponent']): string {
  if (typeof opponent === 'number') return versionName(opponent)
  return gameMessages(game).bots[opponent]?.level ?? opponent
}

/** A verdict that always names the opponent, since a version has several. */
export function scoreText(outcome: MatchOutcome, name: string, opponent: string): string {
  const { verdict, level } = outcome
  const { tooClose, forfeitedTo } = t.workshop.versions
  if (verdict === 'too-close' && !level) return tooClose(name, opponent)
  if (verdict === 'lost-by-forfeit' || verdict === 'both-forfeited') return forfeitedTo(name, opponent)
  return verdictText(outcome, name, opponent)
}
