export const duelCoach = {}
