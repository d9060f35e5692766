import { rankOf, suitOf, type Card, type Rank } from '../../shared/blackjack'
import { counted, words } from './language'

/** Whom a line is about: a name, or null for "you". */
type Who = string | null

const EN_RANKS: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' }
const RU_RANKS: Partial<Record<Rank, string>> = { A: 'туз', J: 'валет', Q: 'дама', K: 'король' }
const RU_SUITS = { clubs: 'треф', diamonds: 'бубен', hearts: 'червей', spades: 'пик' }

export const t = words(
  {
    tagline: 'No dealer, no bets. Get closer to 21 than your opponent.',
    firstMove: 'First move',
    rules: [
      'Each player gets one card face up and one face down. Pictures count 10, and an ace 11 or 1, whichever is better.',
      'Take turns to hit (one more card, face down) or stand. Standing is final, and the other plays on alone.',
      'Pass 21 and you lose the round at once.',
      'When both stand, the higher total wins. The first move alternates, and more rounds win the match.',
    ],
    cardName: (card: Card) => `${EN_RANKS[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`,
    faceDown: 'a face-down card',
    handOf: (name: string) => `Hand of ${name}`,
    onlyYou: 'Hidden from your opponent',
    cards: (count: number) => counted(count, 'card', 'cards'),
    soft: 'soft',
    hard: 'hard',
    busted: 'bust',
    stands: 'stands',
    movesFirst: 'moves first',
    roundsWon: 'rounds won',
    round: (round: number, rounds: number | null) => `Round ${round}${rounds ? ` of ${rounds}` : ''}`,
    drawn: 'Drawn',

    doHit: 'Hit',
    doStand: 'Stand',
    peek: 'Peek',
    nextRound: 'Next round',
    peekHint: (other: string) => `${other} looks away while you peek`,
    hitOrStand: (who: Who) => (who ? `${who}: hit or stand?` : 'Your turn: hit or stand?'),
    hit: (who: Who) => (who ? `${who} hits` : 'You hit'),
    stood: (who: Who) => (who ? `${who} stands` : 'You stand'),
    bust: (who: Who) => (who ? `${who} is bust!` : 'You are bust!'),
    showdown: 'Showdown',
    roundOver: 'The round is over',
    roundTo: (who: Who) => (who ? `${who} wins the round` : 'You win the round'),
    roundDrawn: 'The round is drawn',
    total: (points: number, soft: boolean) => `${soft ? 'soft ' : ''}total ${points}`,
    cardsInAll: (count: number) => `${counted(count, 'card', 'cards')} in all`,
    matchScore: (tally: string) => `Rounds won: ${tally}`,
  },
  {
    tagline: 'Без дилера и ставок. Подберитесь к 21 ближе соперника.',
    firstMove: 'Первым ходит',
    rules: [
      'Каждому сдают одну открытую карту и одну закрытую. Картинки стоят 10, туз — 11 или 1, как выгоднее.',
      'По очереди берите ещё одну закрытую карту или останавливайтесь. Кто остановился, больше не берёт.',
      'Больше 21 — перебор: раунд сразу проигран.',
      'Когда остановились оба, побеждает большая сумма. Первый ход чередуется, матч решает число выигранных раундов.',
    ],
    cardName: (card) => `${RU_RANKS[rankOf(card)] ?? rankOf(card)} ${RU_SUITS[suitOf(card)]}`,
    faceDown: 'закрытая карта',
    handOf: (name) => `Рука: ${name}`,
    onlyYou: 'Соперник её не видит',
    cards: (count) => counted(count, 'карта', 'карты', 'карт'),
    soft: 'мягкая',
    hard: 'жёсткая',
    busted: 'перебор',
    stands: 'хватит',
    movesFirst: 'первый ход',
    roundsWon: 'побед',
    round: (round, rounds) => `Раунд ${round}${rounds ? ` из ${rounds}` : ''}`,
    drawn: 'Ничьи',

    doHit: 'Ещё',
    doStand: 'Хватит',
    peek: 'Взглянуть',
    nextRound: 'Следующий раунд',
    peekHint: (other) => `${other} отворачивается, пока вы смотрите карты`,
    hitOrStand: (who) => (who ? `${who}: ещё или хватит?` : 'Ваш ход: ещё или хватит?'),
    hit: (who) => (who ? `${who} берёт карту` : 'Вы берёте карту'),
    stood: (who) => (who ? `${who} останавливается` : 'Вы останавливаетесь'),
    bust: (who) => (who ? `${who}: перебор!` : 'У вас перебор!'),
    showdown: 'Вскрываемся',
    roundOver: 'Раунд окончен',
    roundTo: (who) => (who ? `Раунд выигрывает ${who}` : 'Раунд ваш'),
    roundDrawn: 'Ничья в раунде',
    total: (points, soft) => `${soft ? 'мягкая ' : ''}сумма ${points}`,
    cardsInAll: (count) => `всего ${counted(count, 'карта', 'карты', 'карт')}`,
    matchScore: (tally) => `Счёт матча: ${tally}`,
  },
)
