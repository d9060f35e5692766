export const labCalls = {}

export type LabEvents = Record<never, never>
