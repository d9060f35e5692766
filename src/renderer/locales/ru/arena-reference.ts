import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { Messages } from '../en'

const { requestMs, memoryMb, faults } = ARENA_LIMITS

export const arenaReference: Messages['arenaReference'] = {
  title: 'Что известно боту',
  onResult: 'Необязательна. Вызывается после каждой партии.',
  result: {
    outcome: '"win", "draw" или "loss".',
    points: 'Сумма вашей руки или ваш штраф.',
    opponentPoints: 'Сумма руки или штраф соперника.',
    score: 'Счёт матча с учётом этой партии.',
    'score.wins': 'Выиграно партий.',
    'score.draws': 'Партий вничью.',
    'score.losses': 'Проиграно партий.',
  },
  limitsTitle: 'Правила арены',
  limits: [
    'Переменные живут весь матч, поэтому бот может учиться. Есть Math.random и console.log; импорта, файлов и таймеров нет.',
    `Раздумье дольше ${requestMs} мс, исключение, больше ${memoryMb} МБ памяти или недопустимый ответ — нарушение. Партия проиграна, бот перезапускается.`,
    `Больше ${faults} нарушений — поражение в матче.`,
  ],
  programsTitle: 'Python или Java?',
  programsNote:
    'Сохраните заготовку и меняйте её в любом редакторе. Чтобы сыграть, добавьте или перетащите файл в «Состязания».',
  saveStarter: { python: 'Заготовка на Python…', java: 'Заготовка на Java…' },
}
