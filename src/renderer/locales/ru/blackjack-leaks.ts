import type { Total } from '../../../shared/blackjack/types'
import type { Messages } from '../en'
import { counted } from '../format'

const total = ({ points, soft }: Total): string => `${soft ? 'мягких' : 'жёстких'} ${points}`
const byRounds = (count: number): string => counted(count, 'раунду', 'раундам', 'раундам')

export const blackjackLeaks: Messages['blackjackLeaks'] = {
  summary: (cost, count) =>
    `Такая игра даёт Сложному боту перевес ${cost} за раунд, если судить по ${byRounds(count)}.`,
  noLeaks: (count) => `Исправлять нечего: судя по ${byRounds(count)}, он выбирает не хуже Сложного бота.`,
  noChoices: 'Выбирать ему не пришлось, так что оценивать нечего.',
  habit: {
    hit: (hand) => `Берёт карту при ${total(hand)}`,
    stand: (hand) => `Останавливается при ${total(hand)}`,
  },
  againstAny: 'против любой карты',
  against: (cards) => `против ${cards}`,
  howOften: (share, hardShare) => `Он делает так в ${share} случаев, а Сложный — в ${hardShare}.`,
  smaller: (count) => `Ещё ${counted(count, 'привычка', 'привычки', 'привычек')} подешевле`,
  costNote:
    'Цена — перевес, отданный Сложному боту: −1% значит на одну победу меньше или на одно поражение больше за 100 раундов.',

  charts: { bot: 'Его выбор', hard: 'Выбор Сложного' },
  upCard: 'Открытая карта соперника',
  total: 'Сумма',
  totals: { hard: 'Жёсткие суммы', soft: 'Мягкие суммы: туз идёт за 11' },
  softTotals: (points) => `мягкие ${points}`,
  letters: { hit: 'Е', stand: 'Х' },
  moves: { hit: 'ещё', stand: 'хватит' },
  mixed: (share) => `берёт в ${share} случаев`,
  neverMet: 'не встречалось',
  costly: (choice, cost, count) =>
    `${choice}: ${cost} за раунд (встретилось ${counted(count, 'раз', 'раза', 'раз')})`,
  legend: { mixed: 'как часто берёт', costly: 'теряет перевес' },
}
