import type { GameId, MistakeKind } from '../../shared/games'

/** What a god says: at the start, on landing and on taking a big hit, and on winning and on losing. */
export type GodLines = Record<'start' | 'hits' | 'isHit' | 'wins' | 'loses', string>

export interface BotMessages {
  name: string
  level: string
  /** One line on how it plays. */
  style: string
  lines?: GodLines
}

export interface MilestoneMessages {
  name: string
  /** What it takes. */
  goal: string
}

/** What the screens that all card games share need to say of one. */
export interface GameMessages {
  tagline: string
  firstMove: string
  rules: string[]
  /** Under the two figures of a match's result. */
  resultUnit: string
  /** For a game that can stand alone. `figures` are the points of both seats, by name. */
  result?: {
    /** It follows "You win". */
    margin(points: number): string
    points(figures: string): string
    lastGame(figures: string): string
    reviewLast: string
  }
  /** By the bot's id. */
  bots: Record<string, BotMessages>
  coach: { offer: string; marked: string }
  stats: {
    /** A number of games, with its noun. */
    count(count: number): string
    played: string
    nothingYet: string
    promise: string
    marginNote: string
    accuracyNote: string
    /** The title and the note of the chart of how games ended. */
    spread: string
    spreadNote: string
    /** The names of two parts of a result, and a note on the whole split. */
    start: string
    luck: string
    luckNote: string
    /** On the button that opens a game of the history. */
    open: string
    resetNote: string
  }
  progress: {
    /** A kind of mistake, as a habit of the player's. */
    mistake(kind: MistakeKind<GameId>): string
    /** By the milestone's id. */
    milestones: Record<string, MilestoneMessages>
  }
  /** The API of a user's bot: what `move` returns, and the meaning of each field of its state. */
  arena: { returns: string; state: Record<string, string> }
}
