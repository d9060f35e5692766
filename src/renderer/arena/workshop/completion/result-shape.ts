import type { ScriptResult } from '../../../../shared/arena/types'
import { t } from '../../../locales'
import type { Field, Shape } from '../../../table/bot-api'

/** What `onResult` is given, in every game. */
export function resultShape(): Shape {
  const meanings = t.arenaReference.result
  const score: Record<keyof ScriptResult['score'], Field> = {
    wins: { meaning: meanings['score.wins'] },
    draws: { meaning: meanings['score.draws'] },
    losses: { meaning: meanings['score.losses'] },
  }
  const fields: Record<keyof ScriptResult, Field> = {
    outcome: {
      meaning: meanings.outcome,
      strings: ['win', 'draw', 'loss'] satisfies ScriptResult['outcome'][],
    },
    points: { meaning: meanings.points },
    opponentPoints: { meaning: meanings.opponentPoints },
    score: { meaning: meanings.score, fields: score },
  }
  return { fields }
}
