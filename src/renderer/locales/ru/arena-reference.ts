import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { Messages } from '../en'

const { requestMs, memoryMb, faults } = ARENA_LIMITS

export const arenaReference: Messages['arenaReference'] = {
  title: 'Что известно боту',
  onResult: 'Необязательна. Вызывается после каждой партии.',
  result: {
    outcome: '"win", "draw" или "loss".',
    'points, opponentPoints': 'Суммы рук или штрафные очки.',
    score: '{ wins, draws, losses } с учётом этой партии.',
  },
  limitsTitle: 'Правила арены',
  limits: [
    'Переменные живут весь матч, поэтому бот может учиться. Есть Math.random и console.log; импорта, файлов и таймеров нет.',
    `Раздумье дольше ${requestMs} мс, исключение, больше ${memoryMb} МБ памяти или недопустимый ответ — нарушение. Партия проиграна, бот перезапускается.`,
    `Больше ${faults} нарушений — поражение в матче.`,
  ],
}
