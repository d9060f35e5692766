import type { Milestone, MistakeKind } from '../../../shared/games'
import type { MilestoneMessages } from '../game-messages'

const STAGES: Record<string, string> = { early: 'first', middle: 'middle', late: 'last' }

export const DUEL_PROGRESS = {
  mistake(kind: MistakeKind<'duel'>): string {
    const [role, side, stage] = kind.split(' ')
    return `You ${role === 'attack' ? 'attack' : 'defend'} with too ${side} a card in the ${STAGES[stage]} four rounds`
  },
  milestones: {
    firstWin: { name: 'First laurels', goal: 'Win a duel' },
    fiveInRow: { name: 'Five in a row', goal: 'Win five duels in a row' },
    beatLevelFive: { name: 'Halfway up', goal: 'Beat a god of level 5 or higher' },
    beatExpert: { name: 'Wiser than Thoth', goal: 'Beat Expert, who is level 10' },
    flawless: { name: 'Flawless', goal: 'Play a duel with 100% accuracy' },
    againstLuck: { name: 'Against the odds', goal: 'Win though luck cost you half a win' },
    shutout: { name: 'Not a scratch', goal: 'Win without a penalty point' },
  } satisfies Record<Milestone<'duel'>, MilestoneMessages>,
}
