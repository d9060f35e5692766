import { rankOf, suitOf, type Rank } from '../../../shared/blackjack/types'
import type { Messages } from '../en'
import { counted, fixed, nounFor } from '../format'
import { BLACKJACK_PROGRESS } from './blackjack-progress'
import { BOT_NAMES } from './bot-names'

const RANKS: Partial<Record<Rank, string>> = { A: 'туз', J: 'валет', Q: 'дама', K: 'король' }
const SUITS = { clubs: 'треф', diamonds: 'бубен', hearts: 'червей', spades: 'пик' }

export const blackjack: Messages['blackjack'] = {
  tagline: 'Без дилера и ставок. Подберитесь к 21 ближе соперника.',
  firstMove: 'Первым ходит',
  rules: [
    'Каждому сдают одну открытую карту и одну закрытую. Картинки стоят 10, туз — 11 или 1, как выгоднее.',
    'По очереди берите ещё одну закрытую карту или останавливайтесь. Кто остановился, больше не берёт.',
    'Больше 21 — перебор: раунд сразу проигран.',
    'Когда остановились оба, побеждает большая сумма. Первый ход чередуется, матч решает число выигранных раундов.',
  ],
  cardName: (card) => `${RANKS[rankOf(card)] ?? rankOf(card)} ${SUITS[suitOf(card)]}`,
  faceDown: 'закрытая карта',
  handOf: (name) => `Рука: ${name}`,
  hiddenFromOpponent: 'Соперник её не видит',
  badge: {
    cards: (count) => counted(count, 'карта', 'карты', 'карт'),
    soft: 'мягкая',
    hard: 'жёсткая',
    bust: 'перебор',
    stands: 'хватит',
  },
  movesFirst: 'первый ход',
  roundsWon: (count) => nounFor(count, 'победа', 'победы', 'побед'),
  round: (round, rounds) => `Раунд ${round}${rounds ? ` из ${rounds}` : ''}`,
  drawn: 'Ничьи',

  moves: { hit: 'Ещё', stand: 'Хватит' },
  peek: 'Взглянуть',
  nextRound: 'Следующий раунд',
  peekHint: (other) => `${other}, не подглядывайте`,
  hitOrStand: (who) => (who ? `${who}: ещё или хватит?` : 'Ваш ход: ещё или хватит?'),
  events: {
    hit: (who) => (who ? `${who} берёт карту` : 'Вы берёте карту'),
    stood: (who) => (who ? `${who} останавливается` : 'Вы останавливаетесь'),
    bust: (who) => (who ? `${who}: перебор!` : 'У вас перебор!'),
    showdown: 'Вскрываемся',
  },
  roundOver: 'Раунд окончен',
  roundWonBy: (who) => (who ? `Раунд выигрывает ${who}` : 'Раунд ваш'),
  roundDrawn: 'Ничья в раунде',
  total: (points, soft) => `${soft ? 'мягкая ' : ''}сумма ${points}`,
  cardsInAll: (count) => `всего ${counted(count, 'карта', 'карты', 'карт')}`,
  spokenHand: (name, parts) => `${name}: ${parts.join(', ')}`,
  matchScore: (score) => `Счёт матча: ${score}`,

  resultUnit: 'выигранные раунды',
  bots: {
    easy: { ...BOT_NAMES.easy, style: 'Выжидает и не перебирает: останавливается с 12 очков.' },
    medium: { ...BOT_NAMES.medium, style: 'Любопытна, но осторожна: останавливается с 15 очков.' },
    hard: { ...BOT_NAMES.hard, style: 'Взвешивает свою руку против вашей открытой карты и не ошибается.' },
    expert: { ...BOT_NAMES.expert, style: 'Читает каждый ваш ход. На дистанции его не обыграть.' },
  },
  keys: {
    hitOrStand: 'Ещё или хватит',
    peek: 'Взглянуть на карты при игре вдвоём',
    coach: 'Спросить тренера',
    nextRound: 'Следующий раунд',
  },

  coach: {
    offer: 'Подскажет шансы каждого хода.',
    marked: 'Партии с тренером отмечаются в статистике.',
    ask: 'Спросить тренера',
    peekFirst: 'Тренер отвечает, только пока вы смотрите карты.',
    askHint: 'В свой ход спросите, каковы шансы.',
    againstExpert: 'Против игры Эксперта, по тому, что видно вам.',
    outcomes: { wins: 'Победа', draws: 'Ничья', losses: 'Пораж.' },
    better: 'лучше',
    noMistake: 'Ни одно решение не стоило больше процентного пункта.',
    noDecision: 'Решать ничего не пришлось.',
    moveMade: {
      hit: ({ points, soft }) => `«Ещё» при ${soft ? 'мягких ' : ''}${points}`,
      stand: ({ points, soft }) => `«Хватит» при ${soft ? 'мягких ' : ''}${points}`,
    },
    wasBetter: {
      hit: (cost) => `Взять карту было лучше на ${fixed(cost, 1)} процентного пункта.`,
      stand: (cost) => `Остановиться было лучше на ${fixed(cost, 1)} процентного пункта.`,
    },
  },

  progress: BLACKJACK_PROGRESS,
  stats: {
    count: (count) => counted(count, 'раунд', 'раунда', 'раундов'),
    played: 'Раунды',
    nothingYet: 'Раундов пока не было',
    promise: 'Доиграйте раунд, и здесь появятся ваши результаты, форма и доля везения в них.',
    marginNote: 'В очках, без переборов',
    accuracyNote: 'Ходы без ошибок',
    spread: 'Ваши итоговые руки',
    spreadNote: 'Кроме раундов с перебором у соперника',
    start: 'Везение при сдаче',
    luck: 'Везение при доборе',
    luckNote:
      'Цена ошибок считается против игры Эксперта, поэтому расчёт точен только с ним. Со слабыми соперниками часть вашего перевеса выглядит как везение.',
    open: 'Повтор',
    resetNote: 'Результаты, достижения и история с избранным',
    bustRate: 'Переборы',
    theirBusts: (share) => `У соперников: ${share}`,
    bust: 'Перебор',
  },

  arena: {
    returns: 'Верните "hit" (ещё) или "stand" (хватит).',
    state: {
      hand: 'Ваши карты. Первая открыта.',
      points: 'Ваша лучшая сумма. Туз — 11, если можно.',
      opponentCard: 'Открытая карта соперника.',
      'card.rank': 'Строка: "A", от "2" до "10", "J", "Q" или "K".',
      'card.suit': '"clubs", "diamonds", "hearts" или "spades".',
    },
  },
}
