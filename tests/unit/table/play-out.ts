import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { newSeries, nextFirst, withGame } from '../../../src/main/table/engine/series'

/** Plays two bot specs against each other, and gives the first one's shares of wins, draws and losses. */
export function playOut(rules, specs, games, { seed = 1, alternate = true } = {}) {
  const chance = new Random(seed, 'deal')
  const bots = specs.map((spec, seat) => spec.create({ seat, random: new Random(seed, seat), readResource }))
  let series = newSeries(0)
  for (let game = 0; game < games; game++) {
    let state = rules.start(rules.deal(chance), alternate ? nextFirst(series) : 0)
    for (let seat = rules.turn(state); seat !== null; seat = rules.turn(state)) {
      state = rules.apply(state, bots[seat].move(rules.view(state, seat)))
    }
    const result = { winner: rules.winner(state), points: rules.points(state) }
    bots.forEach((bot, seat) => bot.onResult?.(result, rules.view(state, seat)))
    series = withGame(series, result.winner)
  }
  return { wins: series.wins[0] / games, draws: series.draws / games, losses: series.wins[1] / games }
}
