import type { DuelScriptState } from '../../shared/duel/types'
import { t } from '../locales'
import type { Field, MoveApi } from '../table/bot-api'

export function moveApi(): MoveApi {
  const meanings = t.duel.arena.state
  const round = {
    fields: { mine: { meaning: meanings['round.mine'] }, theirs: { meaning: meanings['round.theirs'] } },
  }
  const fields: Record<keyof DuelScriptState, Field> = {
    hand: { meaning: meanings.hand },
    opponentHand: { meaning: meanings.opponentHand },
    role: { meaning: meanings.role, strings: ['attack', 'defend'] satisfies DuelScriptState['role'][] },
    penalty: { meaning: meanings.penalty },
    opponentPenalty: { meaning: meanings.opponentPenalty },
    history: { meaning: meanings.history, item: round },
  }
  return { state: { fields }, answer: {} }
}
