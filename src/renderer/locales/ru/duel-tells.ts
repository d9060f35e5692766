import type { HandPart } from '../../../shared/duel/analysis'
import type { Messages } from '../en'
import { counted, percent } from '../format'
const CARDS: Record<HandPart, string> = {
  lowest: 'самой младшей картой',
  low: 'мелкой картой',
  middle: 'средней картой',
  high: 'крупной картой',
  highest: 'самой старшей картой',
}

export const duelTells: Messages['duelTells'] = {
  title: 'Ваши привычки',
  nothing: 'Эксперт о вас пока ничего не знает',
  howItLearns:
    'Сыграйте с Экспертом или на любом уровне выше первого: бот подмечает, какие карты вы любите выбирать. Его наблюдения появятся здесь.',
  learntFrom: (duels) => `Что Эксперт узнал о вас за ${counted(duels, 'дуэль', 'дуэли', 'дуэлей')}.`,
  noHabit: 'Явных привычек пока нет. Пусть гадает дальше.',
  habit: ({ role, part, leaning }) =>
    `Вы ${leaning === 'often' ? 'часто' : 'редко'} ${role === 'attack' ? 'атакуете' : 'защищаетесь'} ${CARDS[part]}`,
  evidence: ({ share, even }) => `${percent(share)} ходов, а наугад вышло бы ${percent(even)}`,
  roles: { attack: 'В атаке', defence: 'В защите' },
  choices: (count) => counted(count, 'ход', 'хода', 'ходов'),
  parts: { lowest: 'Младшая', low: 'Мелкие', middle: 'Средние', high: 'Крупные', highest: 'Старшая' },
  legend: 'Полосы показывают, какие карты руки вы выбираете. Засечки — что дал бы выбор наугад.',
  forget: 'Пусть забудет',
  forgetTitle: 'Стереть память Эксперта о вас?',
  forgetWarning:
    'Со следующей дуэли он начнёт изучать вас с нуля. Статистика останется. Отменить это нельзя.',
}
