import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'

/** Games between two bot specs, each with the first one's seat. Both the seat and the first move alternate. */
export function recordedGames(rules, specs, count, seed = 1) {
  const chance = new Random(seed, 'deal')
  const random = new Random(seed, 'bots')
  const bots = specs.map((spec) => [0, 1].map((seat) => spec.create({ seat, random, readResource })))
  return Array.from({ length: count }, (_, game) => {
    const seat = (game >> 1) % 2
    const transcript = { deal: rules.deal(chance), first: game % 2, moves: [] }
    let state = rules.start(transcript.deal, transcript.first)
    for (let turn = rules.turn(state); turn !== null; turn = rules.turn(state)) {
      const move = bots[turn === seat ? 0 : 1][turn].move(rules.view(state, turn))
      transcript.moves.push(move)
      state = rules.apply(state, move)
    }
    return { transcript, seat }
  })
}
