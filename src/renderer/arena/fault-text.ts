import type { Rejection } from '../../shared/arena/contests'
import type { Fault, LoadError } from '../../shared/arena/types'
import { t } from '../locales'

/** Why it was a fault, without its line. It may quote the bot's own text. */
export function faultText({ cause, detail }: Pick<Fault, 'cause' | 'detail'>): string {
  const hint = cause === 'illegal' && t.faults.hints.get(detail)
  return t.faults.faults[cause](hint ? t.faults.withHint(detail, hint) : detail)
}

/** Why a bot does not load, without its line. It may quote the bot's own text. */
export function loadErrorText({ cause, detail }: LoadError): string {
  return t.faults.loadErrors[cause](detail)
}

/** Why an entry does not play, with its line. */
export function rejectionText(rejection: Rejection): string {
  if ('failure' in rejection) return { ...t.common.fileFailures, ...t.arena.rejections }[rejection.failure]
  const { line } = rejection.error
  const reason = loadErrorText(rejection.error)
  return line === null ? reason : t.faults.atLine(line, reason)
}
