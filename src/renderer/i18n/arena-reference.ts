import { ARENA_LIMITS } from '../../shared/arena'
import { words } from './language'

const { requestMs, memoryMb, faults } = ARENA_LIMITS

export const t = words(
  {
    title: 'What a bot is told',
    returns: { blackjack: 'Return "hit" or "stand".', duel: 'Return a number from your hand.' },
    state: {
      blackjack: {
        hand: 'Your cards. The first is face up.',
        points: 'Their best total. An ace is 11 where it can be.',
        opponentCard: 'Their up card.',
        'card.rank': 'A string: "A", "2" to "10", "J", "Q" or "K".',
        'card.suit': '"clubs", "diamonds", "hearts" or "spades".',
      },
      duel: {
        hand: 'Your cards, lowest first.',
        opponentHand: 'Theirs, as the round began.',
        role: '"attack" or "defend".',
        'penalty, opponentPenalty': 'The points so far. Fewer wins.',
        history: 'The rounds so far, each { mine, theirs }.',
      },
    },
    onResult: 'Optional. Called after every game.',
    result: {
      outcome: '"win", "draw" or "loss".',
      'points, opponentPoints': 'Hand totals, or penalty points.',
      score: '{ wins, draws, losses }, with this game.',
    },
    limitsTitle: 'House rules',
    limits: [
      'Variables last for the match, so a bot can learn. It has Math.random and console.log, and no imports, files or timers.',
      `Thinking for over ${requestMs} ms, throwing, passing ${memoryMb} MB or answering illegally is a fault. It loses the game and restarts the bot.`,
      `More than ${faults} faults lose the match.`,
    ],
  },
  {
    title: 'Что известно боту',
    returns: { blackjack: 'Верните "hit" (ещё) или "stand" (хватит).', duel: 'Верните число из своей руки.' },
    state: {
      blackjack: {
        hand: 'Ваши карты. Первая открыта.',
        points: 'Их лучшая сумма. Туз — 11, если можно.',
        opponentCard: 'Открытая карта соперника.',
        'card.rank': 'Строка: "A", от "2" до "10", "J", "Q" или "K".',
        'card.suit': '"clubs", "diamonds", "hearts" или "spades".',
      },
      duel: {
        hand: 'Ваши карты по возрастанию.',
        opponentHand: 'Карты соперника на начало раунда.',
        role: '"attack" (атака) или "defend" (защита).',
        'penalty, opponentPenalty': 'Набранный штраф. Побеждает меньший.',
        history: 'Сыгранные раунды: { mine, theirs }.',
      },
    },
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
  },
)
