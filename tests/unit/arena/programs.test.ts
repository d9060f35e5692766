import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { describeFault, describeLoadError } from '../../../src/main/arena/problem-text'
import { arenaTasks } from '../../../src/main/arena/tasks'
import { resourcePath } from '../../../src/main/resources'
import { ARENA_LIMITS } from '../../../src/shared/arena/types'
import { isRunning, LEAVE_PIDS, pidsOf, program, programAt, python } from '../../programs'
import { logOf, play, script } from './play'

const check = (script) => arenaTasks(null).check({ game: 'blackjack', script })
const starter = (name) => programAt(resourcePath(join('programs', name)))
const causesOf = (bot) => bot.faults.map((fault) => fault.cause)
const playOne = async (bot, games = 1) => (await play('blackjack', bot, 'medium', games)).bots[0]

function useLimits(changes) {
  const before = { ...ARENA_LIMITS }
  Object.assign(ARENA_LIMITS, changes)
  onTestFinished(() => void Object.assign(ARENA_LIMITS, before))
}

describe.each(['starter.py', 'Starter.java'])('%s', (name) => {
  test("plays blackjack as the script's starter does, with the same log", async () => {
    const source = readFileSync(resourcePath('bots/blackjack/starter.js'), 'utf8')
    const expected = await play('blackjack', script(source), 'medium', 200)
    const { moves, bots } = await play('blackjack', starter(name), 'medium', 200)
    expect([moves, bots[0].log, bots[0].faults]).toEqual([expected.moves, expected.bots[0].log, []])
  })

  test('plays the duel, and its seed repeats the match', async () => {
    const [first, again] = await Promise.all([1, 2].map(() => play('duel', starter(name), 'easy', 10)))
    expect([first.games, first.bots[0].faults, first.moves]).toEqual([10, [], again.moves])
  })
})

describe('the protocol', () => {
  test('a program is sent what a script is, in a match with fair deals against a script', async () => {
    const opponent = script('export const move = ({ points }) => (points < 16 ? "hit" : "stand")')
    const echo = script(`export const move = (state) => (console.log({ call: 'move', state }), 'stand')
      export const onResult = (result) => console.log({ call: 'result', result })`)
    const bot = python({ move: 'log(line.strip()); say("stand")', result: 'log(line.strip()); say("")' })
    const sent = async (contestant) => {
      const { bots } = await play('blackjack', contestant, opponent, 50, 1, true)
      return bots[0].log.lines.map(({ game, text }) => [game, JSON.parse(text)])
    }
    expect(await sent(bot)).toEqual(await sent(echo))
  })

  test("each life has a seed of its own, which is not the match's", async () => {
    const bot = python({ move: 'log(json.dumps(start)); say("fold")' })
    const starts = logOf((await play('duel', bot, 'easy', 3, 123)).bots[0]).map((line) => JSON.parse(line))
    expect(starts).toEqual(Array(3).fill({ call: 'start', game: 'duel', seed: expect.any(Number) }))
    expect(new Set([123, ...starts.map(({ seed }) => seed)]).size).toBe(4)
    for (const { seed } of starts) expect(seed).toBe(seed & 0x7fffffff)
  })

  test('an answer may be bare or JSON, with spaces, CRLF or a BOM', async () => {
    const answers = String.raw`['stand', '"stand"', '  stand\t', 'stand\r', '\ufeff"stand" \r']`
    expect((await playOne(python({ move: `say(${answers}[moves % 5])` }, 'BOT.PY'), 10)).faults).toEqual([])
  })

  test('it runs in its own folder, in UTF-8, and leaves nothing there', async () => {
    const bot = python({ top: 'import helper; log(helper.word, open("helper.py").read())' }, 'my $bot; 1.py')
    writeFileSync(join(dirname(bot.path), 'helper.py'), 'word = "туз"')
    expect((await playOne(bot)).log.lines).toEqual([{ game: 0, text: 'туз word = "туз"' }])
    expect(readdirSync(dirname(bot.path)).sort()).toEqual(['helper.py', bot.name])
  })

  test('a talkative program fills its log, and has no fault', async () => {
    const { log, faults } = await playOne(python({ move: 'log("x" * 5000); say("stand")' }), 400)
    expect([log.truncated, log.lines[0].text, faults]).toEqual([true, `${'x'.repeat(2000)}…`, []])
  })

  test.skipIf(process.platform === 'win32')('an executable plays', async () => {
    const bot = program('bot', '#!/bin/sh\nwhile read line; do echo stand; done')
    expect(await playOne(bot, 5)).toMatchObject({ faults: [], thinking: { requests: 9 } })
  })
})

describe('a program that does not load', () => {
  const java = (body) => `public class Bot {\n  public static void main(String[] args) {\n    ${body}\n  }\n}`

  test.each([
    ['a.py', 'x = 1\nif x', /^line 2: crash: it exited with code 1: SyntaxError/],
    ['a.py', 'import json\njson.loads("")', /line 2: .*JSONDecodeError/],
    ['a.py', '', /^it ended without answering; .* in a loop/],
    ['my bot.JAVA', java('int x = 1'), /line 3: .*error: ';' expected$/],
    ['a.java', `\uFEFF${java('new Util();')}`, /line 3: .*cannot find symbol: class Util$/],
    ['b.java', java('Integer.parseInt("x");'), /line 3: .*code 1: java.lang.NumberFormatException/],
    ['a.py', 'while True: print("x")', /too much output: it printed "x", "x"; .*stderr$/],
    ['a.py', 'while True: print("x" * 999, end="")', /a line of over 65,536 characters/],
    ['a.py', 'import sys\nwhile True: print("x" * 9999, file=sys.stderr)', /floods its log/],
  ])('%s: %j', async (name, source, message) => {
    expect(describeLoadError(await check(program(name, source)))).toMatch(message)
  })

  test('one that does not flush is told so, and a match waits for its start only once', async () => {
    vi.stubEnv('PYTHONUNBUFFERED', '1')
    onTestFinished(() => void vi.unstubAllEnvs())
    useLimits({ programStartMs: 300 })
    const bot = python({ top: `${LEAVE_PIDS}; say = print` })
    const report = await playOne(bot, 100)
    expect(causesOf(report)).toEqual(Array(11).fill('no-answer'))
    expect(describeFault(report.faults[0])[0]).toMatch(/no answer in 0.3 s.*flush/)
    expect(pidsOf(bot).length).toBeLessThanOrEqual(2)
  })

  test.each([
    ['bot.py', 'Python 3'],
    ['Bot.java', 'Java (JDK 11+)'],
  ])('%s without its interpreter', async (name, detail) => {
    vi.resetModules()
    const { commandFor } = await import('../../../src/main/arena/programs/command')
    const bot = program(name, '')
    onTestFinished(() => void vi.unstubAllEnvs())
    for (const variable of ['PATH', 'JAVA_HOME']) vi.stubEnv(variable, dirname(bot.path))
    expect(await commandFor(bot)).toEqual({ cause: 'no-interpreter', line: null, detail })
    vi.unstubAllEnvs()
    expect(await commandFor(bot)).toHaveProperty('file')
  })

  test.skipIf(process.platform === 'win32')('an executable that cannot be run', async () => {
    const bot = program('bot', '#!/no/such/interpreter')
    expect(await check(bot)).toMatchObject({ cause: 'cannot-run', detail: 'ENOENT' })
    chmodSync(bot.path, 0o644)
    expect(await check(bot)).toMatchObject({ cause: 'cannot-run', detail: 'EACCES' })
  })

  test('a file that has changed is not run', async () => {
    const bot = python({})
    writeFileSync(bot.path, 'open("1.pid", "w")')
    expect([(await check(bot)).cause, pidsOf(bot)]).toEqual(['changed', []])
  })
})

describe('a fault', () => {
  test.each([
    ['1 / 0', /^game 1, line 7: crash: it exited with code 1: ZeroDivisionError: division by zero$/],
    ['log("bye"); os.kill(os.getpid(), signal.SIGTERM)', /crash: it was killed by SIGTERM: bye$/],
    ['say("fold")', /illegal answer: "fold"/],
    ['print("thinking"); say("stand")', /"thinking".*print anything else to stderr$/],
    ['print("stand")', /no answer in 1 s.*flush/],
    ['while True: log("x" * 999); time.sleep(0.001)', /floods its log/],
  ])('%s', async (move, message) => {
    const { losses, bots } = await play('blackjack', python({ move }), 'medium', 1)
    expect([losses, bots[0].faults.length]).toEqual([1, 1])
    expect(describeFault(bots[0].faults[0])[0]).toMatch(message)
  })

  test('a card that it does not hold is illegal', async () => {
    const { bots } = await play('duel', python({ move: 'say(3)' }), 'easy', 1)
    expect(bots[0].faults).toMatchObject([{ cause: 'illegal', detail: '3' }])
  })

  test('restarts it with fresh variables', async () => {
    const bot = python({ move: 'log(moves); say("stand" if moves < 3 else "fold")' })
    expect(logOf(await playOne(bot, 6)).join('')).toMatch(/^12312/)
  })
})

test.runIf(process.platform === 'linux').each([
  ['a check', {}, check],
  ['a match', {}, playOne],
  ['a forfeit', { move: 'say("fold")' }, (bot) => playOne(bot, 100)],
  ['a crash', { result: 'sys.exit(3)' }, playOne],
  ['a hang', { result: 'while True: pass' }, playOne],
  ['a time fault', { move: 'time.sleep(0.03); say("stand")' }, playOne],
])('no process outlives %s', async (_, parts, run) => {
  const bot = python({ top: LEAVE_PIDS, ...parts })
  await run(bot)
  expect(pidsOf(bot)).not.toEqual([])
  await expect.poll(() => pidsOf(bot).filter(isRunning), { timeout: 30_000 }).toEqual([])
})
