import type { Messages } from '../en'
import { counted } from '../format'

// A name cannot be declined and shows no gender, so it follows «игрока» or goes with a verb in the present tense.
const cardOf = (who: string | null, card: number): string =>
  who === null ? `ваша ${card}` : `карта ${card} игрока ${who}`
const CardOf = (who: string | null, card: number): string => `${who === null ? 'Ваша' : 'Карта'} ${card}`
const chancesOf = (who: string | null): string => (who === null ? 'ваши шансы' : `шансы игрока ${who}`)
const penaltyPoints = (count: number): string =>
  counted(count, 'штрафное очко', 'штрафных очка', 'штрафных очков')

export const duelReview: Messages['duelReview'] = {
  review: 'Разбор',
  seatToReview: 'Чью игру разбирать',
  wholeDuel: 'В целом',
  round: (round) => `Раунд ${round}`,
  stopped: 'Игра прервана',
  finalChances: (title, chances) => `${title} — ${chances}`,
  noRounds: 'Не сыграно ни одного раунда, так что оценивать нечего.',
  stepHint: 'Листайте раунды клавишами ← и → или щёлкните график.',

  story: {
    title: 'Как шла дуэль',
    won: (who, own, theirs) =>
      `${who === null ? 'Вы победили' : `Побеждает ${who}`}: ${penaltyPoints(own)} против ${theirs}.`,
    lost: (own, theirs) => `Вы проиграли: ${penaltyPoints(own)} против ${theirs}.`,
    drawn: (each) => `Ничья: у каждого ${penaltyPoints(each)}.`,
    unfinished: 'Дуэль не доиграна.',
    swings: {
      turned: ({ who, round, from, to }) =>
        `Перелом случился в раунде ${round}: ${chancesOf(who)} изменились с ${from} до ${to}.`,
      rose: ({ who, round, from, to }) =>
        `Сильнее всего ${chancesOf(who)} выросли в раунде ${round}: с ${from} до ${to}.`,
      fell: ({ who, round, from, to }) =>
        `Сильнее всего ${chancesOf(who)} упали в раунде ${round}: с ${from} до ${to}.`,
    },
    causes: {
      lostWin: ({ who, card, advised }) =>
        `Дело в выборе: ${cardOf(who, card)} упустила верную победу, а ${advised} сохранила бы её.`,
      choice: ({ who, card, advised }) =>
        `Дело прежде всего в выборе: ${cardOf(who, card)} отдала часть шансов, лучше было сыграть ${advised}.`,
      choiceAndGuess: ({ who, card, met, advised }) =>
        `Сказались и выбор, и случай: ${cardOf(who, card)} была слабее, чем ${advised}, да ещё попала на ${met}.`,
      goodRead: ({ who, card, met }) =>
        `Риск был оправдан: ${cardOf(who, card)} верна против привычек этого бота, хоть и попала на ${met}.`,
      guess: ({ who, card, met }) =>
        `Дело в случае, а не в ошибке: ${cardOf(who, card)} была разумным ходом, но попала на ${met}.`,
    },
    steady: 'Шансы почти не менялись ни в одном раунде.',
    headStartDecided: 'Шансы остались такими, какими их сделала фора.',
    show: (round) => `Открыть раунд ${round}`,
  },
  parts: {
    own: (who, amount) => `${who === null ? 'Ваши' : 'Собственные'} ходы отняли ${amount}`,
    theirs: (amount) => `ходы соперника добавили ${amount}`,
    goodLuck: (amount) => `везение добавило ${amount}`,
    badLuck: (amount) => `невезение отняло ${amount}`,
  },
  coachSaid: (who) => (who === null ? 'Совет тренера:' : `Совет игроку ${who}:`),
  you: 'Вы',
  accuracy: 'Точность',
  noAccuracy: 'выбор ничего не решал',
  costliest: (round) => `Худший ход: раунд ${round}`,
  noMistakes: 'Ни одной ошибки.',
  readsCost: 'Разгадки (!) стоят шансов только против мастера и точность не снижают.',
  grades: {
    sound: 'Верно',
    goodRead: 'Разгадка',
    inaccuracy: 'Неточность',
    mistake: 'Ошибка',
    blunder: 'Зевок',
  },
  comments: {
    lastCard: () => 'Последняя карта: выбора не было.',
    noCardMattered: () => 'Против лучшей игры все карты здесь были равны.',
    keptWin: ({ who, card }) => `${CardOf(who, card)} сохраняла верную победу при любом ответе.`,
    riskedWin: ({ who, card, met, advised, worstReply }) =>
      `${CardOf(who, card)} рисковала верной победой: ${worstReply} соперника наказала бы её, но пришла ${met}, и обошлось. Надёжной была ${advised}.`,
    lostWin: ({ who, card, advised }) =>
      `${CardOf(who, card)} упустила верную победу, а ${advised} сохранила бы её.`,
    goodRead: ({ who, card }) =>
      `${CardOf(who, card)} рискованна против мастера, но верна против этого бота.`,
    unpunished: ({ who, card, met, advised, worstReply }) =>
      `${CardOf(who, card)} была слабее, чем ${advised}: ${worstReply} соперника наказала бы её, но пришла ${met}, и обошлось.`,
    costly: ({ who, card, advised }) =>
      `${CardOf(who, card)} отдала часть шансов. Мастер чаще всего выбрал бы ${advised}.`,
    unlucky: ({ who, card, met }) =>
      `${CardOf(who, card)} была разумным ходом, но попала на ${met}: это невезение, а не ошибка.`,
    lucky: ({ who, card, met }) =>
      `${CardOf(who, card)} была разумным ходом, да ещё удачно встретила ${met}.`,
    theirMistake: ({ who, card, met }) =>
      `${CardOf(who, card)} была разумным ходом, а ${met} соперника — нет.`,
    best: ({ who, card }) => `${CardOf(who, card)} была не хуже любой другой.`,
    close: ({ who, card }) => `${CardOf(who, card)} — не лучший ход, но почти.`,
  },
  spokenRound: (round, grade, chances, comment) => `${round}: ${grade}, ${chances}. ${comment}`,
  playOn: 'Играть отсюда',

  help: 'Как читать разбор',
  explained: [
    [
      'Шансы',
      'Чем кончится дуэль, если дальше оба играют безупречно: 100% — верная победа, а ничья считается за половину.',
    ],
    [
      'Ходы',
      'Слабый ход теряет шансы, какую бы карту он ни встретил. Ваши слабые ходы снижают ваши шансы, а слабые ходы соперника повышают.',
    ],
    [
      'Везение',
      'Чужой карты никто не видит, поэтому и хороший ход может попасть впросак. Везение — остаток перепада: три части в сумме дают его целиком.',
    ],
    [
      'Оценки',
      'Потеря 5 процентных пунктов — неточность (?!), 10 — ошибка (?), 15 — зевок (??). Но если ход был верен против настоящей манеры одного из трёх младших ботов, это разгадка (!).',
    ],
    [
      'На картах',
      'Звезда — выбор мастера и его частота. «Можно» теряет меньше 5 процентных пунктов, «Плохо» — 15 и больше.',
    ],
    ['Точность', '100% — не потеряно ничего, 0% — каждый раз выбрана худшая карта.'],
    ['Играть отсюда', 'Переиграйте раунд, который на столе. Это тренировка: в статистику она не идёт.'],
  ],
}
