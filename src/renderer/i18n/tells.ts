import type { HandPart, Tell } from '../../shared/duel-analysis'
import { counted, percent, words } from './language'

const EN_CARDS: Record<HandPart, string> = {
  lowest: 'your lowest card',
  low: 'a low card',
  middle: 'a middle card',
  high: 'a high card',
  highest: 'your highest card',
}
const RU_CARDS: Record<HandPart, string> = {
  lowest: 'самой младшей картой',
  low: 'мелкой картой',
  middle: 'средней картой',
  high: 'крупной картой',
  highest: 'самой старшей картой',
}

export const t = words(
  {
    title: 'Your tells',
    nothing: 'Expert knows nothing about you yet',
    howItLearns:
      'Play Expert or Custom, and it notes which cards of your hand you like to choose. What it learns shows here.',
    learntFrom: (duels: number) => `What Expert has learnt of you in ${counted(duels, 'duel', 'duels')}.`,
    noHabit: 'No habit stands out so far. Keep it guessing.',
    habit: ({ role, part, leaning }: Tell) =>
      `You ${leaning} ${role === 'attack' ? 'attack' : 'defend'} with ${EN_CARDS[part]}`,
    evidence: ({ share, even }: Tell) => `${percent(share)} of the time, against ${percent(even)} at random`,
    roles: { attack: 'In attack', defence: 'In defence' },
    choices: (count: number) => counted(count, 'choice', 'choices'),
    parts: { lowest: 'Lowest', low: 'Low', middle: 'Middle', high: 'High', highest: 'Highest' },
    key: 'Bars show which part of your hand you choose from. Notches show what choosing at random would give.',
    forget: 'Make it forget',
    forgetTitle: 'Make Expert forget you?',
    forgetWarning:
      'It will learn your habits from nothing, starting with the next duel. Your statistics stay. This cannot be undone.',
  },
  {
    title: 'Ваши привычки',
    nothing: 'Эксперт о вас пока ничего не знает',
    howItLearns:
      'Сыграйте на уровне «Эксперт» или «Свой»: бот подмечает, какие карты вы любите выбирать. Его наблюдения появятся здесь.',
    learntFrom: (duels) => `Что Эксперт узнал о вас за ${counted(duels, 'дуэль', 'дуэли', 'дуэлей')}.`,
    noHabit: 'Явных привычек пока нет. Пусть гадает дальше.',
    habit: ({ role, part, leaning }) =>
      `Вы ${leaning === 'often' ? 'часто' : 'редко'} ${role === 'attack' ? 'атакуете' : 'защищаетесь'} ${RU_CARDS[part]}`,
    evidence: ({ share, even }) => `${percent(share)} ходов, а наугад вышло бы ${percent(even)}`,
    roles: { attack: 'В атаке', defence: 'В защите' },
    choices: (count) => counted(count, 'ход', 'хода', 'ходов'),
    parts: { lowest: 'Младшая', low: 'Мелкие', middle: 'Средние', high: 'Крупные', highest: 'Старшая' },
    key: 'Полосы показывают, какие карты руки вы выбираете. Засечки — что дал бы выбор наугад.',
    forget: 'Пусть забудет',
    forgetTitle: 'Стереть память Эксперта о вас?',
    forgetWarning:
      'Со следующей дуэли он начнёт изучать вас с нуля. Статистика останется. Отменить это нельзя.',
  },
)
