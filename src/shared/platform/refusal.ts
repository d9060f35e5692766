export type RefusalCode =
  | 'malformed'
  | 'illegal'
  | 'out-of-turn'
  /** The request answers a position that has since changed, as the second click of a double click does. */
  | 'stale'
  | 'unfinished'
  | 'missing'
  /** A saved file does not load. */
  | 'damaged'
  | 'contest-missing'
  /** The contest is being played, here or by another program. */
  | 'running'
  | 'name-taken'
  | 'last-player'
  | 'too-many'
  | 'too-many-files'
  | 'too-many-stars'
  | 'bet-too-high'
  | 'bot-unloadable'
  | 'not-saved'
  | 'cancelled'
  /** An unexpected error: a bug, or a crashed worker. */
  | 'failed'

/** A request that was turned down, and so changed nothing. */
export class Refusal extends Error {
  constructor(readonly code: RefusalCode) {
    super(code)
  }
}
