import type { Messages } from '../en'
import { counted } from '../format'

const points = (count: number): string => counted(count, 'очко', 'очка', 'очков')

export const hotseat: Messages['hotseat'] = {
  attackAs: (name) => `${name}, выберите атаку`,
  byKey: 'Нажмите номер карты, и её никто не увидит',
  lookAway: (defender, attacker) => `${defender}, отвернитесь. ${attacker}, выберите атаку`,
  defendAs: (name) => `${name}, выберите карту для защиты`,
  attackLaid: (defender) => `Атака на столе. Дальше ходит ${defender}`,
  handOver: 'Передать ход',
  lookBackHint: 'Теперь можно смотреть',
  pointerHint: 'Щёлкните «Передать ход», пока соперник не смотрит, чтобы указатель вас не выдал',

  length: 'Играем',
  oneDuel: 'Одну дуэль',
  bestOf: (duels) => `До ${Math.ceil(duels / 2)} побед`,
  headStart: 'Фора',
  nobody: 'Нет',
  headStartPoints: 'Очки форы',
  headStartOdds: (name, lead, chances) =>
    `${name} получает ${points(lead)} форы: шансы в дуэли — ${chances} при лучшей игре обоих.`,
  hasHeadStart: (name, lead) => `Фора: ${name}, ${points(lead)}`,
  headStartTag: (lead) => `${lead > 0 ? 'ваша фора' : 'фора соперника'}: ${points(Math.abs(lead))}`,

  score: 'Победы в дуэлях',
  allTime: 'Всего',
  duelsWon: (count) => counted(count, 'победа', 'победы', 'побед'),
  duelResult: 'Итог дуэли',
  takesDuel: (name, margin) => `${name} берёт дуэль с перевесом в ${points(margin)}`,
  drawnDuel: 'Ничья, она не в счёт',
  matchScore: (score) => `Победы: ${score}`,
  nextDuel: 'Следующая дуэль',
}
