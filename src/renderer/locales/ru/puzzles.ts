import type { Messages } from '../en'
import { counted, fixed } from '../format'

const points = (count: number): string => counted(count, 'очко', 'очка', 'очков')
const days = (count: number): string => counted(count, 'день', 'дня', 'дней')
const chances = (cost: number): string => `${fixed(cost, 1)} процентного пункта`

export const puzzles: Messages['puzzles'] = {
  game: 'Игра',
  kind: 'Вид задач',
  kinds: { daily: 'На день', rated: 'Рейтинг', retry: 'Ошибки' },
  titles: { daily: 'Задача дня', rated: 'Задача', retry: 'Из вашей партии' },
  grades: { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', veryHard: 'Очень трудная' },
  solved: 'Решено!',
  missed: 'Не в этот раз',
  practice: 'Это тренировка: в зачёт идёт только первая попытка.',
  byTheOdds: 'Решают шансы, а не то, какая карта пришла.',
  next: {
    daily: 'Ещё задачи',
    today: 'Сегодняшняя задача',
    rated: 'Следующая задача',
    retry: 'Выбрать другую',
  },
  again: 'Заново',
  rules: 'Правила',
  chart: 'Таблица',
  chartTitle: 'Таблица стратегии',
  chartWait: 'Считаем таблицу…',
  tryWorstAgain: 'Переиграть худший ход',
  resetNote: 'Вместе с карточной игрой сбросятся её рейтинг в задачах и серия.',
  keys: { next: 'Следующая задача', again: 'Решить заново' },

  streak: 'Серия',
  days,
  bestStreak: (count) => `Ваш рекорд: ${days(count)} подряд.`,
  streakNote: 'Решайте задачу дня с первой попытки, и серия будет расти.',
  dayResults: { solved: 'решена', missed: 'не решена', unplayed: 'не сыграна' },

  rating: 'Ваш рейтинг',
  ratingNote: 'Чем выше рейтинг, тем труднее задачи.',
  ratingChange: (change) => `${change > 0 ? 'Плюс' : 'Минус'} ${points(Math.abs(change))}.`,
  record: (solved, tried) => `Решено задач: ${solved} из ${tried}.`,

  mistakes: {
    title: 'А теперь сыграли бы иначе?',
    note: 'Эти ходы обошлись вам дороже всего в последних партиях. Исправьте ход, и он уйдёт из списка.',
    searching: 'Просматриваем ваши последние партии…',
    none: 'Исправлять нечего',
    noneNote: 'Если какой-то ход дорого обойдётся вам в партии, здесь его можно будет переиграть.',
    play: 'Сыграть партию',
    cost: (cost) => `Цена: ${fixed(cost, 1)} п. п.`,
  },

  duel: {
    task: 'Найдите единственную карту, которая выигрывает при любой игре соперника, и доведите дело до победы. Побеждает тот, у кого штраф меньше.',
    retryTask: (card) =>
      `Здесь вы сыграли ${card}. Верной победы может и не быть, так что подойдёт любая карта, которая сохраняет шансы.`,
    situation: (attacking, lead) =>
      `Вы ${attacking ? 'атакуете' : 'защищаетесь'}${
        lead === 0 ? ', счёт равный' : ` и ${lead > 0 ? 'впереди' : 'отстаёте'} на ${points(Math.abs(lead))}`
      }.`,
    oneWins: 'Одна карта выигрывает наверняка.',
    keepWinning: 'Пока всё верно, продолжайте!',
    findBetter: 'Найдите карту получше.',
    anyAttack: 'Рубашкой вверх может лежать любая из карт соперника',
    refuting: 'Эта карта упускает победу. Смотрите как или нажмите любую клавишу',
    ending: (lead) =>
      lead === 0
        ? 'Только ничья'
        : `${lead > 0 ? 'Победа' : 'Поражение'} с разницей в ${points(Math.abs(lead))}`,
    firstHand: 'Ваши карты в начале задачи',
    lostHand: 'Ваши карты в момент ошибки',
    judgedHand: 'Чего стоила каждая карта',
    tags: { wins: '✓ победа', failsTo: (card) => `мешает ${card}` },
    chancesLegend: 'Золотом: как часто её выбирает сильная игра. С минусом: потеря шансов в п. п.',
    you: 'Вы',
    onlyWinner: (card) => `При любом ответе выигрывает только ${card}, и вы довели дело до конца.`,
    refuted: (card, name, reply, winners) =>
      `Если против вашей карты ${card} ${name} сыграет ${reply}, верной победы уже нет. Наверняка выигрывает ${winners}.`,
    costsNothing: (card) => `Карта ${card} здесь не хуже любой другой.`,
    costsLittle: (card, cost, best) =>
      `Карта ${card} годится: она отнимает лишь ${chances(cost)} шансов. Лучше всего ${best}.`,
    costsMuch: (card, cost, best) => `Карта ${card} отнимает ${chances(cost)} шансов. Лучше всего ${best}.`,
    mistake: {
      attack: (round, card) => `Раунд ${round}: атака картой ${card}`,
      defence: (round, card) => `Раунд ${round}: защита картой ${card}`,
    },
  },

  blackjack: {
    task: 'Выбор непростой. Какой ход в среднем выгоднее против Эксперта?',
    retryTask: 'Так было в одном из ваших раундов. Какой ход в среднем выгоднее против Эксперта?',
    opponent: (name, drawn, stood) => {
      if (drawn === 0) return stood ? `${name} остановился на двух картах` : `${name} ещё не ходил`
      return `${name} взял ${counted(drawn, 'карту', 'карты', 'карт')} и ${stood ? 'остановился' : 'может взять ещё'}`
    },
    better: { hit: 'Здесь лучше взять карту', stand: 'Здесь лучше остановиться' },
    mistake: { hit: 'Вы взяли лишнюю карту', stand: 'Вы остановились слишком рано' },
    chartNote:
      'Таблица знает только вашу сумму и открытую карту соперника. В спорных случаях ваши карты и ходы соперника могут изменить ответ.',
  },
}
