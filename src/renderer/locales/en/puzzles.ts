export const puzzles = {}
