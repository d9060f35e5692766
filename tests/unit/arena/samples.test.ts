import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sampleBots, STARTER } from '../../../src/main/arena/samples'
import { isTypeScript } from '../../../src/shared/arena/types'
import { GAME_IDS } from '../../../src/shared/games'
import { play, script } from './play'

const sample = (game, name) => script(sampleBots(game).get(name), isTypeScript(name))

async function against(game, bot, level, games) {
  const report = await play(game, bot, level, games)
  expect(report.bots[0].faults).toEqual([])
  return report
}

test.each([
  ['blackjack', 'weaker', 'STAND_ON = 13', 'STAND_ON = 17', 15_000],
  ['duel', 'too-close', '\n  return anyCard', '\n  return hand[Math.floor(hand.length / 2)]', 300],
])('the %s starter is one edit from beating Medium', async (game, before, from, to, games) => {
  const starter = sample(game, STARTER)
  expect((await against(game, starter, 'medium', games / 5)).verdict).toBe(before)
  expect((await against(game, script(starter.source.replace(from, to)), 'medium', games)).verdict).toBe(
    'stronger',
  )
})

test.each([
  ['blackjack', 'soft-hands.js', 'medium', 15_000],
  ['blackjack', 'learner.ts', 'medium', 20_000],
  ['duel', 'extremes.js', 'medium', 100],
  ['duel', 'learner.ts', 'hard', 100],
])('the %s sample %s beats %s', async (game, name, level, games) => {
  expect((await against(game, sample(game, name), level, games)).verdict).toBe('stronger')
})

/** In the page, a code block's language is followed by its game, and by the level that it is said to beat. */
const page = readFileSync(join(import.meta.dirname, '../../../docs/bots.md'), 'utf8')
const examples = [...page.matchAll(/^```(js|ts)(.*)\n([^]*?)^```/gm)].map(([, language, tags, source]) => {
  const [game, level] = tags.trim().split(' beats=')
  return { game, level, bot: script(source, language === 'ts') }
})

test('the page for bot authors has examples for every game, and for nothing else', () => {
  expect(new Set(examples.map(({ game }) => game))).toEqual(new Set(GAME_IDS))
})

test.each(examples)('its $game example beats $level', async ({ game, level, bot }) => {
  expect((await against(game, bot, level, game === 'duel' ? 200 : 15_000)).verdict).toBe('stronger')
})
