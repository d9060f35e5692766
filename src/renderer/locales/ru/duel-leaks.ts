import type { Messages } from '../en'
import { counted, number } from '../format'

const penalty = (count: number): string => counted(count, 'очко', 'очка', 'очков')

export const duelLeaks: Messages['duelLeaks'] = {
  summary: (accuracy, cost, count) =>
    `Его точность — ${accuracy} за ${counted(count, 'дуэль', 'дуэли', 'дуэлей')}. В среднем за дуэль его ходы теряли ${cost} пункта шансов.`,
  noChoices: 'Он не сделал ни одного важного выбора, так что оценивать нечего.',
  byRound: 'Точность по раундам',
  round: 'Раунд',
  roleAccuracy: (role, accuracy) => `${role}: ${accuracy}.`,
  weakestRound: (round, accuracy) => `Слабее всего раунд ${round}: ${accuracy}.`,
  accuracyNote: '100% — не потеряно ничего, 0% — каждый раз худшая карта. Прочерк — выбор ничего не решал.',

  positions: 'Худшие позиции',
  noPositions: 'Исправлять нечего: каждый ход был не хуже любого другого.',
  position: (round, role, score) => `Раунд ${round}, ${role}, ${score}`,
  roles: { attack: 'атака', defence: 'защита' },
  level: 'счёт равный',
  ahead: (lead) => `впереди на ${penalty(lead)}`,
  behind: (lead) => `отстаёт на ${penalty(lead)}`,
  hand: 'Его карты',
  opponentHand: 'У соперника',
  hands: (hand, opponentHand) => `У него ${hand}; у соперника ${opponentHand}.`,
  played: (card, played, met) =>
    met === 1
      ? `Он был здесь один раз и сыграл ${card}.`
      : `Он сыграл ${card} в ${counted(played, 'случае', 'случаях', 'случаях')} из ${number(met)}.`,
  strong: (cards) => `Мастер выбирает ${cards}.`,
  strongCard: (card, share) => `${card} (${share})`,
  cost: (change) => `${change} пункта`,
  eachTime: 'каждый раз',
  costNote:
    'Шансы — от 0 (верное поражение) до 100 (верная победа) в игре с мастером. Первыми идут позиции, которые в сумме обошлись дороже.',
}
