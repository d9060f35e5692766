const TOTALS = Array.from({ length: 18 }, (_, index) => index + 4)

/** The wrong move, and the hand that it was made on. */
export const MISTAKE_KINDS = (['hit', 'stand'] as const).flatMap((move) =>
  (['hard', 'soft'] as const).flatMap((hand) => TOTALS.map((total) => `${move} ${hand} ${total}` as const)),
)

/** None counts a round with the coach, or one that was given up. */
export const MILESTONES = [
  'firstWin',
  'eightInRow', // Eight wins in a row.
  'soundRun', // 25 rounds in a row with no mistake.
  'expertMatch', // A match won against Expert.
  'bothTwentyOne', // A draw at 21 each.
  'lowWin', // A win on 15 or fewer against a hand that was not bust.
] as const
