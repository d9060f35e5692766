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
