export const slotsCalls = {}
