import type { Messages } from '../en'

export const playOut: Messages['playOut'] = {
  settled: 'Исход дуэли решён.',
  youWin: 'Вы побеждаете при любых ходах.',
  wins: (name) => `${name} побеждает при любых ходах.`,
  draw: 'Будет ничья при любых ходах.',
  how: 'Оставшиеся карты сыграются наугад.',
  finish: 'Доиграть',
}
