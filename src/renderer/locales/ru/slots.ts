import type { Messages } from '../en'
import { counted, credits, number } from '../format'

function signed(hundredths: number): string {
  return `${hundredths < 0 ? '−' : '+'}${credits(Math.abs(hundredths))}`
}

/** The N of "1 in N". */
function rarity(chance: number): string {
  return number(1 / chance, { maximumFractionDigits: chance > 0.1 ? 1 : 0 })
}

export const slots: Messages['slots'] = {
  faces: {
    RED_STONE: 'Красный камень',
    GREEN_STONE: 'Зелёный камень',
    PURPLE_STONE: 'Лиловый камень',
    ORANGE_STONE: 'Оранжевый камень',
    JUG: 'Кувшин',
    EYE: 'Око',
    PYRAMID: 'Пирамида',
    WINGS: 'Крылья',
    WILD: 'Вайлд',
    MINI: 'Мини',
    MINOR: 'Минор',
    MAJOR: 'Мажор',
    GRAND: 'Гранд',
    BONUS: 'Монета',
    RA: 'Ра',
  },
  title: 'Храм Ра',
  reels: (cells) => `Барабаны: ${cells.join(', ')}`,
  faceWithValue: (face, value) => `${face} ${credits(value)}`,
  holdAndWin: 'Hold & Win',
  chest: 'Сундук золота',
  respins: 'Респины',
  balance: 'Баланс',
  bet: 'Ставка',
  win: 'Выигрыш',
  lowerBet: 'Уменьшить ставку',
  raiseBet: 'Увеличить ставку',
  spin: 'Крутить',
  skip: 'Дальше',
  stop: 'Стоп',
  begin: 'Начать',
  resume: 'Дальше',
  refill: 'Пополнить',

  welcome: 'Выберите ставку и крутите',
  spinning: 'Барабаны крутятся…',
  resumed: 'Прошлый спин был прерван. Вот он ещё раз',
  atStake: 'Ещё одна монета запустит Hold & Win',
  extraBonus: 'Ра и одна монета дают дополнительный бонус',
  extraRa: 'Это ещё один Ра, а для Hold & Win нужны две монеты',
  chestOpens: 'Сундук золота открывается',
  respin: (left) => (left > 0 ? `Респин, в запасе ещё ${left}` : 'Последний респин'),
  newRa: 'Ещё один Ра! Респинов снова три',
  lineOf: (symbol) => `${symbol}: три в линию`,
  coinsToChest: (coins) => (coins > 1 ? 'Монеты стучатся в сундук' : 'Монета стучится в сундук'),
  raToChest: 'Ра стучится в сундук',
  featureStarts: 'Ра и две монеты запускают Hold & Win',
  featureInBrief: 'Ра собирает все монеты и призы.\nТри респина, а с новым Ра их снова три.',
  pressTo: {
    begin: 'Вас ждёт Hold & Win. Нажмите пробел, чтобы начать',
    resume: 'Hold & Win на паузе. Нажмите пробел, чтобы продолжить',
  },
  raHolds: 'Ра остаётся на месте',
  collects: (ras) => `${ras > 1 ? 'Каждый Ра' : 'Ра'} притягивает монеты`,
  prizeWon: (prize, ras) => `${ras > 1 ? 'Каждый Ра' : 'Ра'} забирает приз «${prize}»`,
  coveredPrize: (prize) => `Приз «${prize}» под бонусом тоже в счёт`,
  onlyInFeature: 'Для Hold & Win',
  prizeNotWon: 'Призы платят только в Hold & Win',
  featureEnds: 'Hold & Win окончен',
  counting: 'Считаем выигрыш по линиям',
  totalWin: 'Ваш выигрыш',
  tiers: { big: 'Крупный выигрыш', mega: 'Мегавыигрыш', epic: 'Царский выигрыш', divine: 'Дар богов' },
  lineCount: (lines) => counted(lines, 'линия', 'линии', 'линий'),
  winParts: 'Из чего сложился выигрыш',
  won: (win) => `Вы выиграли ${credits(win)}`,
  returned: (win, bet) => `Вернулось ${credits(win)} из ставки ${credits(bet)}`,
  noWin: 'В этот раз без выигрыша',
  betTooHigh: 'Ставка больше баланса. Уменьшите её, чтобы крутить',
  empty: 'Кошелёк пуст. Пополните его, чтобы играть дальше',
  refilled: (count) => `Кошелёк пополнен. Всего пополнений: ${number(count)}`,

  turbo: 'Турбо',
  auto: 'Авто',
  left: 'ещё',
  autoplayAt: (bet) => `Автоигра по ставке ${credits(bet)}`,
  spins: 'Спины',
  lossLimit: 'Предел проигрыша',
  noLimit: 'Нет',
  lossLimitHint: 'Автоигра остановится перед спином, после которого проигрыш мог бы превысить эту сумму.',
  stopOnFeature: 'Остановиться после Hold & Win',
  start: 'Начать',
  autoplayEnds: {
    done: 'Автоигра окончена',
    stopped: 'Автоигра остановлена',
    feature: 'Автоигра остановлена после Hold & Win',
    limit: 'Автоигра дошла до предела проигрыша',
    balance: 'Автоигре не хватило кредитов',
  },
  autoplayResult: (change, spins) => `${signed(change)} за ${counted(spins, 'спин', 'спина', 'спинов')}`,
  afterAutoplay: { refill: 'Пополните кошелёк', lowerBet: 'Уменьшите ставку' },

  lastSpins: 'Последние спины',
  noSpins: 'Здесь появятся ваши спины, и каждый можно будет пересмотреть.',
  spinAtBet: (spin, bet) => `№\u00a0${number(spin)} · по ${credits(bet)}`,
  replayOf: (spin, bet, win) =>
    `Повтор спина ${number(spin)}: ставка ${credits(bet)}, выигрыш ${credits(win)}`,
  replay: 'Повтор',
  again: 'Ещё раз',

  threeInLine: 'Три в линию',
  paysAt: (bet) => `Три в линию при ставке ${credits(bet)}`,
  odds: 'Шансы при этой ставке',
  rtp: 'Отдача игроку',
  anyWin: 'Любой выигрыш',
  oneIn: (chance) => (chance > 0 ? `1 из ${rarity(chance)}` : 'никогда'),
  betsDifferBriefly: 'Ставка выше — Hold & Win чаще, но скромнее на её фоне.',
  betsDiffer:
    'Монеты и призы стоят одинаково при любой ставке, поэтому ставки уравнивает сундук. При низкой ставке Hold & Win выпадает редко, зато окупает её во много раз, при высокой — часто, но скромнее.',
  noMoney: 'Кредиты не имеют денежной ценности.',
  keys: 'Пробел крутит и пропускает анимацию, стрелки меняют ставку, T включает турбо, A открывает автоигру, Esc её останавливает.',
  rules: {
    WILD: 'Три одинаковых символа на любой из восьми линий выигрывают, линии складываются. Вайлд заменяет всё, кроме монет, призов и Ра.',
    BONUS:
      'Ра и две монеты запускают Hold & Win. Ра и одна монета дают дополнительный бонус в случайной клетке: сбоку это вторая монета, в середине лишь ещё один Ра. Если выпали только монеты или только Ра, может открыться Сундук золота и добавить недостающее.',
    RA: 'В Hold & Win каждый Ра остаётся на месте и собирает все монеты и призы: с начального поля и с каждого из трёх респинов. С новым Ра респинов снова три. Вы получаете всё, что они собрали.',
    GRAND:
      'Мини, Минор, Мажор и Гранд выпадают в любом спине, но платят, только когда их собирает Ра в Hold & Win.',
  },

  practiceOn: (machine) => (machine ? `Тренировка: ${machine}` : 'Тренировка'),
  practiceNote: 'Это тренировка: ваш кошелёк и статистика не меняются.',
  backToLab: 'К расчётам',
}
