export const arenaCalls = {}

export type ArenaEvents = Record<never, never>
