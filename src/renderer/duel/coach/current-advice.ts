import type { Advice } from '../../../shared/duel/analysis'
import { askAdvice } from '../../table/coach'
import type { TableController } from '../../table/table-controller.svelte'

const lastAsked = new WeakMap<TableController<'duel'>, { stamp: string; advice: Promise<Advice> }>()

/**
 * The advice for whoever may move now, or null if their coach is off. The panel and every card read it, and the
 * main process is asked once for a position.
 */
export function currentAdvice(controller: TableController<'duel'>): Promise<Advice> | null {
  const { seatToAdvise, position } = controller
  if (seatToAdvise === null) return null
  const last = lastAsked.get(controller)
  if (last?.stamp === position.stamp) return last.advice
  const advice = askAdvice('duel', position, seatToAdvise)
  lastAsked.set(controller, { stamp: position.stamp, advice })
  // After a refusal, switching the coach off and on asks again.
  advice.catch(() => lastAsked.delete(controller))
  return advice
}
