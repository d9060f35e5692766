import type { Messages } from '../en'

export const BLACKJACK_PROGRESS: Messages['blackjack']['progress'] = {
  mistake(kind) {
    const [move, hand, points] = kind.split(' ')
    const total = hand === 'soft' ? `мягких ${points}` : points
    return move === 'hit'
      ? `Вы берёте карту при ${total}, когда лучше остановиться`
      : `Вы останавливаетесь при ${total}, когда лучше взять карту`
  },
  milestones: {
    firstWin: { name: 'Первые лавры', goal: 'Выиграйте раунд' },
    eightInRow: { name: 'Восемь подряд', goal: 'Выиграйте восемь раундов подряд' },
    soundRun: { name: 'Перо Маат', goal: 'Сыграйте 25 раундов подряд без ошибок' },
    expertMatch: { name: 'Под стать Тоту', goal: 'Выиграйте матч у Эксперта' },
    bothTwentyOne: { name: 'Весы в равновесии', goal: 'Сыграйте вничью: 21 на 21' },
    lowWin: { name: 'Мал, да удал', goal: 'Выиграйте с суммой до 15, без перебора' },
  },
}
