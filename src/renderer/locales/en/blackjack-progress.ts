import type { Milestone, MistakeKind } from '../../../shared/games'
import type { MilestoneMessages } from '../game-messages'

export const BLACKJACK_PROGRESS = {
  mistake(kind: MistakeKind<'blackjack'>): string {
    const [move, hand, points] = kind.split(' ')
    const total = hand === 'soft' ? `soft ${points}` : points
    return move === 'hit'
      ? `You hit on ${total} when standing is better`
      : `You stand on ${total} when hitting is better`
  },
  milestones: {
    firstWin: { name: 'First laurels', goal: 'Win a round' },
    eightInRow: { name: 'Eight in a row', goal: 'Win eight rounds in a row' },
    soundRun: { name: 'Feather of Maat', goal: 'Play 25 rounds in a row with no mistake' },
    expertMatch: { name: 'A match for Thoth', goal: 'Win a match against Expert' },
    bothTwentyOne: { name: 'Level scales', goal: 'Draw with 21 each' },
    lowWin: { name: 'Small but mighty', goal: 'Win on 15 or less, with no bust' },
  } satisfies Record<Milestone<'blackjack'>, MilestoneMessages>,
}
