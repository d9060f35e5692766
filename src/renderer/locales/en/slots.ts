import type { Face } from '../../../shared/slots/faces'
import { counted, credits, number } from '../format'

function signed(hundredths: number): string {
  return `${hundredths < 0 ? '−' : '+'}${credits(Math.abs(hundredths))}`
}

/** The N of "1 in N". */
function rarity(chance: number): string {
  return number(1 / chance, { maximumFractionDigits: chance > 0.1 ? 1 : 0 })
}

export const slots = {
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
  reels: (cells: string[]) => `Reels: ${cells.join(', ')}`,
  faceWithValue: (face: string, value: number) => `${face} ${credits(value)}`,
  holdAndWin: 'Hold & Win',
  chest: 'Chest of Gold',
  respins: 'Respins',
  balance: 'Balance',
  bet: 'Bet',
  win: 'Win',
  lowerBet: 'Lower the bet',
  raiseBet: 'Raise the bet',
  spin: 'Spin',
  skip: 'Skip',
  stop: 'Stop',
  begin: 'Begin',
  resume: 'Go on',
  refill: 'Refill',

  welcome: 'Choose a bet and spin',
  spinning: 'The reels are turning…',
  resumed: 'Your last spin was cut short. Here it is again',
  atStake: 'One more coin starts Hold & Win',
  extraBonus: 'Ra and one coin earn an extra bonus',
  extraRa: 'It is another Ra, and Hold & Win needs two coins',
  chestOpens: 'The Chest of Gold opens',
  respin: (left: number) => (left > 0 ? `A respin, with ${left} more to come` : 'The last respin'),
  newRa: 'Another Ra! The respins are back to three',
  lineOf: (symbol: string) => `${symbol} in a line`,
  coinsToChest: (coins: number): string =>
    coins > 1 ? 'The coins knock at the chest' : 'The coin knocks at the chest',
  raToChest: 'Ra knocks at the chest',
  featureStarts: 'Ra and two coins start Hold & Win',
  featureInBrief: 'Ra collects every coin and prize.\nThree respins, and a new Ra restores them.',
  pressTo: {
    begin: 'Hold & Win is yours. Press Space to begin',
    resume: 'Hold & Win is paused. Press Space to go on',
  },
  raHolds: 'Ra holds his place',
  collects: (ras: number): string => `${ras > 1 ? 'Each Ra' : 'Ra'} draws the coins in`,
  prizeWon: (prize: string, ras: number) => `${ras > 1 ? 'Each Ra' : 'Ra'} takes the ${prize} prize`,
  coveredPrize: (prize: string) => `The ${prize} prize under the bonus counts too`,
  onlyInFeature: 'Hold & Win only',
  prizeNotWon: 'Prizes pay only in Hold & Win',
  featureEnds: 'Hold & Win is over',
  counting: 'The lines pay out',
  totalWin: 'You win',
  tiers: { big: 'Big win', mega: 'Mega win', epic: 'Epic win', divine: 'Divine win' },
  lineCount: (lines: number) => counted(lines, 'line', 'lines'),
  winParts: 'What the win is made of',
  won: (win: number) => `You win ${credits(win)}`,
  returned: (win: number, bet: number) => `${credits(win)} back from a bet of ${credits(bet)}`,
  noWin: 'No win this time',
  betTooHigh: 'The bet is more than your balance. Lower it to spin',
  empty: 'Your wallet is empty. Refill it to play on',
  refilled: (count: number) => `The wallet is refilled. Refills so far: ${number(count)}`,

  turbo: 'Turbo',
  auto: 'Auto',
  left: 'left',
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
  autoplayResult: (change: number, spins: number) =>
    `${signed(change)} in ${counted(spins, 'spin', 'spins')}`,
  afterAutoplay: { refill: 'Refill to play on', lowerBet: 'Lower the bet to play on' },

  lastSpins: 'Last spins',
  noSpins: 'Your spins will be listed here, and each can be watched again.',
  spinAtBet: (spin: number, bet: number) => `#${number(spin)} · bet ${credits(bet)}`,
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
  keys: 'Space spins and skips, the arrow keys change the bet, T switches turbo, A sets up autoplay and Esc stops it.',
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
}
