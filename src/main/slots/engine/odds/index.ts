import { recordOf, sum, sumBy } from '../../../../shared/platform/collections'
import { columnOf, LINES, PRIZES } from '../../../../shared/slots/faces'
import type { Machine } from '../../../../shared/slots/machine'
import { toHundredths } from '../../../../shared/slots/money'
import type { Odds, Share } from '../../../../shared/slots/odds'
import { TRIGGERS } from '../../../../shared/slots/spin'
import { triggerFor } from '../rules'
import { featurePayout, landingsOf, meanRespins, startChance, WHOLE_GRID, type Landing } from './feature'
import { lineOdds } from './lines'
import { noLineWinChances } from './no-line-win'

/** The odds at each of a machine's bets, in the machine's order. */
export function exactOdds(machine: Machine): Odds[] {
  const lines = lineOdds(machine)
  const lineRtp = sum(lines.means)
  const noLineWin = noLineWinChances(machine)
  const landings = landingsOf(machine)
  const respins = meanRespins(machine)
  const coinLandings = landingsOf(machine, ['BONUS'])
  const prizeLandings = recordOf(PRIZES, (prize) => landingsOf(machine, [prize]))
  // A line that pays holds no bonus and no prize, which is the only dependence between it and Hold & Win.
  const givenLineWin = LINES.map((line, index) => {
    const middle = line.filter((cell) => columnOf(cell) === 'middle').length
    const open = { outer: WHOLE_GRID.outer - (line.length - middle), middle: WHOLE_GRID.middle - middle }
    return { mean: lines.means[index], landings: landingsOf(machine, undefined, open) }
  })

  return machine.bets.map(({ bet: credits, chestChance }) => {
    const bet = toHundredths(credits)
    const shareOf = (some: readonly Landing[]): Share => {
      const { chance, mean } = featurePayout(some, chestChance)
      return { chance, rtp: mean / bet }
    }
    const feature = shareOf(landings)
    const featureVariance = featurePayout(landings, chestChance).square / bet ** 2 - feature.rtp ** 2
    const covariance = sumBy(givenLineWin, (line) => line.mean * (shareOf(line.landings).rtp - feature.rtp))
    // Hold & Win always wins, since it starts with coins and every coin is worth more than 0.
    const missRate = sumBy(
      landings,
      ({ ras, coins }) => noLineWin[ras][coins] * (1 - startChance(ras, coins, chestChance)),
    )
    const respinsPerGame = sumBy(
      landings,
      ({ ras, coins, chance }) => chance * startChance(ras, coins, chestChance) * respins[Math.max(ras, 1)],
    )
    return {
      bet,
      rtp: lineRtp + feature.rtp,
      lineRtp,
      featureRtp: feature.rtp,
      // Rounding can take a difference that should be 0 just below it.
      hitRate: Math.max(0, 1 - missRate),
      featureChance: feature.chance,
      featureRespins: feature.chance && respinsPerGame / feature.chance,
      featureWin: feature.chance && feature.rtp / feature.chance,
      sd: Math.sqrt(Math.max(0, lines.variance + featureVariance + 2 * covariance)),
      symbolRtp: lines.symbolRtp,
      coinRtp: shareOf(coinLandings).rtp,
      prizes: recordOf(PRIZES, (prize) => shareOf(prizeLandings[prize])),
      triggers: recordOf(TRIGGERS, (trigger) =>
        shareOf(landings.filter(({ ras, coins }) => triggerFor(ras, coins) === trigger)),
      ),
    }
  })
}
