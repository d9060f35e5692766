import type { Face } from '../../shared/slots/faces'
import { toCredits } from '../../shared/slots/money'
import { fixed, number, words } from './language'

/** An amount in hundredths, as credits. */
export function credits(hundredths: number): string {
  return fixed(toCredits(hundredths), 2)
}

function signed(hundredths: number): string {
  return `${hundredths < 0 ? '−' : '+'}${credits(Math.abs(hundredths))}`
}

/** The N of "1 in N". */
function rarity(chance: number): string {
  return number(1 / chance, { maximumFractionDigits: chance > 0.1 ? 1 : 0 })
}

export const t = words(
  {
    faces: {
      RED_STONE: 'Red stone',
      GREEN_STONE: 'Green stone',
      PURPLE_STONE: 'Purple stone',
      ORANGE_STONE: 'Orange stone',
      JUG: 'Jug',
      EYE: 'Eye',
      PYRAMID: 'Pyramid',
      WINGS: 'Wings',
      WILD: 'Wild',
      MINI: 'Mini',
      MINOR: 'Minor',
      MAJOR: 'Major',
      GRAND: 'Grand',
      BONUS: 'Coin',
      RA: 'Ra',
    } satisfies Record<Face, string>,
    title: 'Temple of Ra',
    reels: 'Reels',
    holdAndWin: 'Hold & Win',
    chest: 'Chest of Gold',
    respins: 'Respins',
    collected: 'Collected',
    balance: 'Balance',
    bet: 'Bet',
    win: 'Win',
    lowerBet: 'Lower the bet',
    raiseBet: 'Raise the bet',
    spin: 'Spin',
    skip: 'Skip',
    stop: 'Stop',
    refill: 'Refill',

    welcome: 'Choose a bet and spin',
    spinning: 'The reels are turning…',
    resumed: 'Your last spin was cut short. Here it is again',
    atStake: 'One more coin starts Hold & Win',
    linePays: (symbol: string, win: number) => `${symbol} in a line pays ${credits(win)}`,
    extraBonus: 'Ra and one coin earn an extra bonus',
    extraRa: 'It is another Ra, and Hold & Win needs two coins',
    chestOpens: 'The Chest of Gold opens',
    featureStarts: 'Ra holds his place, and collects every coin and prize',
    respin: (left: number) => (left > 0 ? `A respin, with ${left} more to come` : 'The last respin'),
    newRa: 'Another Ra! The respins are back to three',
    collects: (ras: number, amount: number) => `${ras > 1 ? 'Each Ra' : 'Ra'} collects ${credits(amount)}`,
    covered: (prize: string) => `${prize}, under the bonus`,
    featurePays: (win: number) => `Hold & Win pays ${credits(win)}`,
    bigWin: 'Big win',
    totalWin: 'This spin pays',
    won: (win: number) => `You win ${credits(win)}`,
    returned: (win: number, bet: number) => `${credits(win)} back from a bet of ${credits(bet)}`,
    noWin: 'No win this time',
    betTooHigh: 'The bet is more than your balance. Lower it to spin',
    empty: 'Your wallet is empty. Refill it to play on',
    refilled: (count: number) => `The wallet is refilled. Refills so far: ${number(count)}`,

    auto: 'Auto',
    left: (spins: string) => `${spins} left`,
    autoplayAt: (bet: number) => `Autoplay at ${credits(bet)} a spin`,
    spins: 'Spins',
    lossLimit: 'Loss limit',
    noLimit: 'None',
    lossLimitHint: 'Autoplay stops before a spin that could leave you more than this many credits down.',
    stopOnFeature: 'Stop after Hold & Win',
    start: 'Start',
    autoplayEnds: {
      done: 'Autoplay is over',
      stopped: 'Autoplay stopped',
      feature: 'Autoplay stopped after Hold & Win',
      limit: 'Autoplay stopped at the loss limit',
      balance: 'Autoplay ran out of credits',
    },
    autoplayEnded: (reason: string, change: number) => `${reason}: ${signed(change)} in all`,

    lastSpins: 'Last spins',
    noSpins: 'Your spins will be listed here, and each can be watched again.',
    atBet: (bet: number) => `bet ${credits(bet)}`,
    replayOf: (spin: number, bet: number, win: number) =>
      `Replay spin ${number(spin)}: bet ${credits(bet)}, win ${credits(win)}`,
    replay: 'Replay',
    again: 'Again',

    threeInLine: 'Three in a line',
    paysAt: (bet: number) => `Three in a line, at ${credits(bet)}`,
    odds: 'The odds at this bet',
    rtp: 'Return to player',
    anyWin: 'Any win',
    oneIn: (chance: number) => (chance > 0 ? `1 in ${rarity(chance)}` : 'never'),
    betsDifferBriefly: 'A higher bet brings Hold & Win more often, but smaller for the stake.',
    betsDiffer:
      'Coins and prizes are worth the same at every bet, so the chest evens the bets out. At a low bet Hold & Win is rare and large for the stake; at a high one it is frequent and small.',
    noMoney: 'Credits have no money value.',
    keys: 'Space spins and skips, the arrow keys change the bet, A sets up autoplay and Esc stops it.',
    rules: {
      WILD: 'Three of a kind on any of the eight lines win, and the lines add up. Wild stands in for anything but a coin, a prize or Ra.',
      BONUS:
        'Ra with two coins starts Hold & Win. Ra with one coin earns an extra bonus on a random cell: in a side column it is the second coin, in the middle one just another Ra. With coins alone or Ra alone, the Chest of Gold may open and add what is missing.',
      RA: 'In Hold & Win every Ra stays in place and collects all the coins and prizes, from the starting grid and from each of three respins. A new Ra brings the respins back to three. You win what they hold between them.',
      GRAND:
        'Mini, Minor, Major and Grand can land on any spin, but pay only when Ra collects them in Hold & Win.',
    },

    practiceOn: (machine: string) => (machine ? `Practice: ${machine}` : 'Practice'),
    practiceNote: 'Practice credits. Your wallet and statistics stay as they are.',
    backToLab: 'Back to the Lab',
  },
  {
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
    reels: 'Барабаны',
    holdAndWin: 'Hold & Win',
    chest: 'Сундук золота',
    respins: 'Респины',
    collected: 'Собрано',
    balance: 'Баланс',
    bet: 'Ставка',
    win: 'Выигрыш',
    lowerBet: 'Уменьшить ставку',
    raiseBet: 'Увеличить ставку',
    spin: 'Крутить',
    skip: 'Дальше',
    stop: 'Стоп',
    refill: 'Пополнить',

    welcome: 'Выберите ставку и крутите',
    spinning: 'Барабаны крутятся…',
    resumed: 'Прошлый спин был прерван. Вот он ещё раз',
    atStake: 'Ещё одна монета запустит Hold & Win',
    linePays: (symbol, win) => `${symbol}: линия приносит ${credits(win)}`,
    extraBonus: 'Ра и одна монета дают дополнительный бонус',
    extraRa: 'Это ещё один Ра, а для Hold & Win нужны две монеты',
    chestOpens: 'Сундук золота открывается',
    featureStarts: 'Ра остаётся на месте и собирает все монеты и призы',
    respin: (left) => (left > 0 ? `Респин, в запасе ещё ${left}` : 'Последний респин'),
    newRa: 'Ещё один Ра! Респинов снова три',
    collects: (ras, amount) => `${ras > 1 ? 'Каждый Ра' : 'Ра'} собирает ${credits(amount)}`,
    covered: (prize) => `${prize} под бонусом`,
    featurePays: (win) => `Hold & Win приносит ${credits(win)}`,
    bigWin: 'Крупный выигрыш',
    totalWin: 'Итог спина',
    won: (win) => `Вы выиграли ${credits(win)}`,
    returned: (win, bet) => `Вернулось ${credits(win)} из ставки ${credits(bet)}`,
    noWin: 'В этот раз без выигрыша',
    betTooHigh: 'Ставка больше баланса. Уменьшите её, чтобы крутить',
    empty: 'Кошелёк пуст. Пополните его, чтобы играть дальше',
    refilled: (count) => `Кошелёк пополнен. Всего пополнений: ${number(count)}`,

    auto: 'Авто',
    left: (spins) => `Ещё ${spins}`,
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
    autoplayEnded: (reason, change) => `${reason}. Итог: ${signed(change)}`,

    lastSpins: 'Последние спины',
    noSpins: 'Здесь появятся ваши спины, и каждый можно будет пересмотреть.',
    atBet: (bet) => `ставка ${credits(bet)}`,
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
    keys: 'Пробел крутит и пропускает анимацию, стрелки меняют ставку, A открывает автоигру, Esc её останавливает.',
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
  },
)
