/** What a value in a bot's code is known to be: an object, a list, one of a few strings, or none of these. */
export interface Shape {
  fields?: Record<string, Field>
  item?: Shape
  strings?: readonly string[]
}

export interface Field extends Shape {
  /** In the player's language. */
  meaning: string
}

/** What a game's `move` is given and returns, for the editor to complete. */
export interface MoveApi {
  state: Shape
  answer: Shape
}
