import type { Messages } from '../en'

const STAGES: Record<string, string> = { early: 'первых', middle: 'средних', late: 'последних' }

export const DUEL_PROGRESS: Messages['duel']['progress'] = {
  mistake(kind) {
    const [role, side, stage] = kind.split(' ')
    return `В ${STAGES[stage]} четырёх раундах вы ${role === 'attack' ? 'атакуете' : 'защищаетесь'} слишком ${side === 'high' ? 'крупной' : 'мелкой'} картой`
  },
  milestones: {
    firstWin: { name: 'Первые лавры', goal: 'Выиграйте дуэль' },
    fiveInRow: { name: 'Пять подряд', goal: 'Выиграйте пять дуэлей подряд' },
    beatLevelFive: { name: 'На полпути', goal: 'Победите бога 5-го уровня или выше' },
    beatExpert: { name: 'Мудрее Тота', goal: 'Победите Эксперта, он же 10-й уровень' },
    flawless: { name: 'Безупречно', goal: 'Проведите дуэль с точностью 100\u00a0%' },
    againstLuck: { name: 'Судьбе назло', goal: 'Выиграйте, хотя случай отнял полпобеды' },
    shutout: { name: 'Ни царапины', goal: 'Выиграйте без штрафных очков' },
  },
}
