import type { Total } from '../../shared/blackjack'
import { fixed, words } from './language'

export const t = words(
  {
    coach: 'Coach',
    coachFor: (name: string) => `Coach for ${name}`,
    without: (name: string) => `${name} plays without the coach.`,
    offer: {
      duel: 'Shows your chances and what strong play would do. Coached games are marked in the statistics.',
      blackjack: 'Gives the odds of hitting and standing. Coached games are marked in the statistics.',
    },

    yourChances: 'Your chances',
    chancesOf: (name: string) => `${name}’s chances`,
    bestPlay: 'With best play from both sides. A draw counts half.',
    afterRound: (round: number) => (round === 0 ? 'At the start' : `After round ${round}`),
    mix: 'What strong play does',
    shareKey: 'how often strong play picks it',
    costKey: 'what it costs your chances',
    picked: (card: number, share: string) => `Card ${card}: strong play picks it ${share} of the time`,
    costs: (card: number, cost: string) => `Card ${card}: costs ${cost}`,
    whyMix: 'Vary your cards: an opponent who can guess your card can beat it.',

    ask: 'Ask the coach',
    peekFirst: 'The coach speaks only while you peek.',
    askHint: 'On your turn, ask for the odds of each move.',
    againstExpert: 'Against Expert’s play, from what you can see.',
    outcomes: { win: 'Win', draw: 'Draw', loss: 'Loss' },
    better: 'better',
    noMistake: 'No decision cost more than one percentage point.',
    noDecision: 'There was no decision to make.',
    did: {
      hit: ({ points, soft }: Total) => `Hit on ${soft ? 'soft ' : ''}${points}`,
      stand: ({ points, soft }: Total) => `Stood on ${soft ? 'soft ' : ''}${points}`,
    },
    wasBetter: {
      hit: (cost: number) => `Hitting was better by ${fixed(cost, 1)} percentage points.`,
      stand: (cost: number) => `Standing was better by ${fixed(cost, 1)} percentage points.`,
    },
  },
  {
    coach: 'Тренер',
    coachFor: (name) => `Тренер: ${name}`,
    without: (name) => `${name} играет без тренера.`,
    offer: {
      duel: 'Покажет ваши шансы и ходы сильной игры. Партии с тренером отмечаются в статистике.',
      blackjack: 'Подскажет шансы каждого хода. Партии с тренером отмечаются в статистике.',
    },

    yourChances: 'Ваши шансы',
    chancesOf: (name) => `Шансы: ${name}`,
    bestPlay: 'При лучшей игре обеих сторон. Ничья — половина победы.',
    afterRound: (round) => (round === 0 ? 'В начале' : `После раунда ${round}`),
    mix: 'Выбор сильной игры',
    shareKey: 'как часто так ходит мастер',
    costKey: 'сколько шансов теряет ход',
    picked: (card, share) => `Карта ${card}: мастер выбирает её в ${share} случаев`,
    costs: (card, cost) => `Карта ${card}: теряет ${cost}`,
    whyMix: 'Чередуйте карты: кто угадает ваш ход, тот его и побьёт.',

    ask: 'Спросить тренера',
    peekFirst: 'Тренер отвечает, только пока вы смотрите карты.',
    askHint: 'В свой ход спросите, каковы шансы.',
    againstExpert: 'Против игры Эксперта, по тому, что видно вам.',
    outcomes: { win: 'Победа', draw: 'Ничья', loss: 'Пораж.' },
    better: 'лучше',
    noMistake: 'Ни одно решение не стоило больше процентного пункта.',
    noDecision: 'Решать ничего не пришлось.',
    did: {
      hit: ({ points, soft }) => `«Ещё» при ${soft ? 'мягких ' : ''}${points}`,
      stand: ({ points, soft }) => `«Хватит» при ${soft ? 'мягких ' : ''}${points}`,
    },
    wasBetter: {
      hit: (cost) => `Взять карту было лучше на ${fixed(cost, 1)} процентного пункта.`,
      stand: (cost) => `Остановиться было лучше на ${fixed(cost, 1)} процентного пункта.`,
    },
  },
)
