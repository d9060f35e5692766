import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { progressLine, withProgress } from '../../src/main/cli/progress'
import { AS_TERMINAL, BIN, FAKE_CPU_CLOCK, parlour, scratchFile, scratchFolder } from './parlour'

/** Presses Ctrl+C once the progress bar shows `sign`, and gives what the command printed. */
async function interrupted(args, sign = '%') {
  const child = spawn(process.execPath, [...FAKE_CPU_CLOCK, ...AS_TERMINAL, BIN, ...args])
  onTestFinished(() => child.kill('SIGKILL'))
  child.stderr.on('data', (bar) => bar.includes(sign) && !child.killed && child.kill('SIGINT'))
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')])
  expect(status).toBe(130)
  return stdout
}

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  const simulate = ['slots', 'simulate', '--spins', '1e10']
  const endless = ['--games', '1e9', '--seed', '7']

  test("gives a simulation's totals so far, which its seed repeats", async () => {
    const { stoppedEarly, ...totals } = JSON.parse(await interrupted([...simulate, '--json']))
    const again = parlour(['slots', 'simulate', '--spins', totals.spins, '--seed', totals.seed, '--json'])
    expect([stoppedEarly, totals]).toEqual([true, JSON.parse(again.stdout)])
  })

  test('gives the sessions so far, which their seed repeats', async () => {
    const sessions = 'slots sessions --bankroll 100 --bet 5 --spins 1e6 --seed 7 --json --sessions'.split(' ')
    const { stoppedEarly, ...result } = JSON.parse(await interrupted([...sessions, '1e7']))
    expect([stoppedEarly, result]).toEqual([true, JSON.parse(parlour([...sessions, result.sessions]).stdout)])
  })

  test("gives a simulation's totals in words, after a bar with the time left", async () => {
    expect(await interrupted([...simulate, '--seed', '7'], ' left')).toMatch(
      /^Stopped early, after [\d,]+ of 10,000,000,000 spins \(seed 7\)\nTotal Bet: [1-9]/,
    )
  })

  test("gives a match's score so far, which its seed repeats, with the bot's log", async () => {
    const bot = scratchFile('bot.js', 'console.log("hello")\nexport const move = () => "stand"')
    const match = ['match', 'blackjack', bot, 'easy', '--log', '--json']
    const { stoppedEarly, ...result } = JSON.parse(await interrupted([...match, ...endless], ' left'))
    const again = JSON.parse(parlour([...match, '--games', result.games, '--seed', '7']).stdout)
    expect([stoppedEarly, result]).toEqual([true, again])
    expect(result.bots[0].log.lines[0].text).toBe('hello')
  })

  test('gives the standings of the matches that had begun', async () => {
    const tournament = ['tournament', 'duel', 'easy', 'medium', 'hard', ...endless, '--workers', '1']
    const { stoppedEarly, seed, matches, standings } = JSON.parse(
      await interrupted([...tournament, '--json']),
    )
    expect([stoppedEarly, seed, matches.length]).toEqual([true, 7, 1])
    expect(standings.find(({ name }) => name === 'hard')).toMatchObject({ points: 0, wins: 0, losses: 0 })
  })

  test.each(['match', 'tournament'])('marks a %s in words, and in a last row of its CSV', async (command) => {
    const contest = [command, 'duel', 'easy', 'medium', ...endless]
    expect(await interrupted(contest)).toMatch(/^Stopped early\..*\n.*seed 7\n/)
    const rows = (await interrupted([...contest, '--csv'])).trim().split('\r\n')
    expect(rows.at(-1)).toMatch(/^stopped early \(seed 7\),+$/)
    expect(new Set(rows.map((row) => row.split(',').length)).size).toBe(1)
  })

  test('says how far the solver came, and writes no book', async () => {
    const book = join(scratchFolder(), 'book.bin')
    const result = JSON.parse(await interrupted(['duel', 'solve', '--book', book, '--json']))
    expect(result).toEqual({ stoppedEarly: true, progress: expect.any(Number), value: null })
    expect(existsSync(book)).toBe(false)
  })
})

test.each([
  [0, 5000, ' 0%'],
  [0.5, 200, ' 50%'],
  [0.25, 10_000, ' 25%, 30 s left'],
  [0.1, 60_000, ' 10%, 9 min left'],
  [0.001, 10_000, ' 0%, 2 h 47 min left'],
])('the bar at %d after %d ms ends with "%s"', (fraction, elapsedMs, end) => {
  expect(progressLine('Spinning', fraction, elapsedMs).split(/[█░]+/)).toEqual(['Spinning ', end])
})

test('once the work is done, Ctrl+C ends the process again', async () => {
  const listeners = () => process.listenerCount('SIGINT')
  const before = listeners()
  const during = await withProgress('Working', async () => listeners())
  expect([during, listeners()]).toEqual([before + 1, before])
})
