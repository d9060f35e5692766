import { ENTRY_LIMITS, type Rejection } from '../../shared/arena/contests'
import { ARENA_LIMITS } from '../../shared/arena/types'
import { fileFailureReasons } from '../cli/user-file'
import { describeLoadError } from './problem-text'

/** Why an entry does not play, in English, with its line. */
export function describeRejection(rejection: Rejection): string {
  if ('error' in rejection) return describeLoadError(rejection.error)
  const reasons = {
    ...fileFailureReasons(ARENA_LIMITS.sourceBytes),
    'huge-program': fileFailureReasons(ENTRY_LIMITS.executableBytes)['too-large'],
    'no-bot': 'there is no bot here; a bot is a .js, .ts, .py or .java file, or an executable',
    'not-allowed': 'it is a program, which runs outside the sandbox; if you trust it, add --allow-programs',
  }
  return reasons[rejection.failure]
}
