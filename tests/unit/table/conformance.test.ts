import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../../../src/main/games'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { replay } from '../../../src/main/table/engine/rules'
import { GAME_IDS } from '../../../src/shared/games'
import { LANGUAGES } from '../../../src/shared/languages'
import { SEATS } from '../../../src/shared/table/seats'

const VIEWERS = [...SEATS, 'onlooker', 'open']
const MOST_MOVES = 100

/** Modules are strict, so any write to what this returns throws. */
function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

const throughJson = (value) => JSON.parse(JSON.stringify(value))

/** Plays one game, with random moves for any seat that has no bot, and checks that each move is legal. */
function play(rules, seed, first, bots = []) {
  const random = new Random(seed)
  const deal = frozen(rules.deal(random))
  const states = [frozen(rules.start(deal, first))]
  const moves = []
  for (let seat = first; seat !== null; seat = rules.turn(states.at(-1))) {
    const state = states.at(-1)
    const legal = rules.legalMoves(state)
    const move = bots[seat] ? bots[seat].move(frozen(rules.view(state, seat))) : random.pick(legal)
    expect(legal).toContain(move)
    expect(moves.push(move)).toBeLessThan(MOST_MOVES)
    states.push(frozen(rules.apply(state, move)))
  }
  return { transcript: { deal, first, moves }, states, last: states.at(-1) }
}

test('the catalogue holds every game', () => {
  expect(Object.keys(GAMES)).toEqual([...GAME_IDS])
})

const MESSAGES = import.meta.glob('../../../src/renderer/locales/*/index.ts', {
  eager: true,
  import: 'messages',
})

describe.each(GAME_IDS)('%s', (id) => {
  const { rules, bots } = GAMES[id]

  function always(name, check) {
    const property = fc.property(fc.nat(), fc.constantFrom(...SEATS), (seed, first) => {
      check(play(rules, seed, first), seed)
    })
    test(name, () => fc.assert(property, { seed: 1, numRuns: 50 }))
  }

  always('starts with the first mover and ends with a result', ({ transcript, states, last }) => {
    expect(rules.turn(states[0])).toBe(transcript.first)
    expect(rules.legalMoves(last)).toEqual([])
    expect([...SEATS, null]).toContain(rules.winner(last))
    for (const state of states) expect(rules.points(state).map(Number.isInteger)).toEqual([true, true])
  })

  always('deals the same from the same seed', ({ transcript }, seed) => {
    expect(rules.deal(new Random(seed))).toEqual(transcript.deal)
  })

  always('replays from a stored transcript, to any point', ({ transcript, states }) => {
    const stored = throughJson(transcript)
    const replayed = states.map((_, count) =>
      replay(rules, { ...stored, moves: stored.moves.slice(0, count) }),
    )
    expect(replayed).toEqual(states)
  })

  always('shows every move to every viewer, in plain JSON', ({ states }) => {
    for (const viewer of VIEWERS) {
      const views = states.map((state) => rules.view(state, viewer))
      const events = states.slice(1).map((state, index) => rules.events(states[index], state, viewer))
      expect(events).not.toContainEqual([])
      expect(throughJson({ views, events })).toStrictEqual({ views, events })
    }
  })

  always('keeps no secret once it is over', ({ last }) => {
    for (const viewer of VIEWERS) expect(rules.view(last, viewer)).toEqual(rules.view(last, 'open'))
  })

  always('treats both seats alike', ({ transcript, last }) => {
    const swapped = replay(rules, { ...transcript, first: 1 - transcript.first })
    const winner = rules.winner(last)
    expect(rules.points(swapped)).toEqual(rules.points(last).toReversed())
    expect(rules.winner(swapped)).toBe(winner === null ? null : 1 - winner)
  })

  test('gives each bot an id of its own', () => {
    expect(new Set(bots.map((bot) => bot.id)).size).toBe(bots.length)
  })

  describe.each(bots.map((spec) => [spec.id, spec]))('the bot %s', (_id, spec) => {
    function playSeries(seat) {
      const bot = spec.create({ seat, random: new Random('bot'), readResource })
      return [0, 1, 2, 3].map((game) => {
        const { transcript, last } = play(rules, game, game % 2, { [seat]: bot })
        bot.onResult?.({ winner: rules.winner(last), points: rules.points(last) }, rules.view(last, seat))
        return transcript
      })
    }

    test.each(SEATS)('makes legal moves from seat %i, and the same ones from the same seed', (seat) => {
      expect(playSeries(seat)).toEqual(playSeries(seat))
    })

    test.each(LANGUAGES)('is described in %s', (language) => {
      const { name, level, style } =
        MESSAGES[`../../../src/renderer/locales/${language}/index.ts`][id].bots[spec.id]
      const letters = language === 'ru' ? /^\p{Script=Cyrillic}/u : /^\p{Script=Latin}/u
      for (const text of [name, level, style]) expect(text).toMatch(letters)
    })
  })
})
