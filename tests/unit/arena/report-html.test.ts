import { describe, expect, test } from 'vitest'
import { Contest } from '../../../src/main/arena/contest/contest'
import { builtInEntry } from '../../../src/main/arena/entries/entry'
import { describeLeaks, reportHtml } from '../../../src/main/arena/report-html'
import { GAMES } from '../../../src/main/games'
import { readResource } from '../../../src/main/resources'
import { GAME_IDS } from '../../../src/shared/games'
import { recordedGames } from '../table/recorded-games'

function leaksIn(game, games) {
  const { rules, bots, arena } = GAMES[game]
  return arena.findLeaks(recordedGames(rules, bots.slice(0, 2), games), readResource)
}

/** The text of the report of a contest that was stopped before its first game. */
async function unplayedReport(game, kind, leaks, language) {
  const entrants = ['easy', 'medium', 'hard'].slice(0, leaks.length).map(builtInEntry)
  const plan = { game, kind, games: null, fairDeals: false, seed: 1, date: 0, entrants, rejected: [] }
  const summary = new Contest(plan).summary()
  const html = await reportHtml({ summary, leaks, sources: leaks.map(() => null) }, language)
  expect(html.slice(html.indexOf('<body>'))).not.toMatch(/NaN|undefined|Infinity|null/)
  return html.slice(html.indexOf('<body>')).replace(/<[^>]*>/g, ' ')
}

describe.each(GAME_IDS)('the report of %s', (game) => {
  test('says that a contest is unfinished, and names no winner', async () => {
    const tournament = await unplayedReport(game, 'tournament', [null, leaksIn(game, 0), null], 'en')
    expect(tournament).toContain('Matches played to the end: 0 of 3')
    expect(tournament).toContain('nothing to judge')
    expect(tournament).toContain('not played yet')
    expect(tournament).not.toContain('first place')
    expect(await unplayedReport(game, 'match', [null, null], 'en')).not.toContain('Cross table')
  })

  test('is wholly in Russian when asked, and leaves the command line in English', async () => {
    const leaks = leaksIn(game, 20)
    const text = await unplayedReport(game, 'tournament', [leaks, null, null], 'ru')
    expect(text).toContain('Самые дорогие привычки')
    expect(text.match(/[a-z]{2,}/gi)).toBeNull()
    expect((await describeLeaks(game, leaks)).join('')).not.toMatch(/[а-я]/)
  })
})
