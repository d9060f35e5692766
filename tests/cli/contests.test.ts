import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BIN, FAKE_CPU_CLOCK, parlour, scratchFolder } from './parlour'

const standsOn = (points) => `export const move = ({ points }) => (points < ${points} ? 'hit' : 'stand')\n`

/** A class's folder, and the commands that share a data folder of their own. */
function classroom(files) {
  const folder = scratchFolder()
  const [entries, data] = [join(folder, 'class'), join(folder, 'data')]
  for (const [file, source] of Object.entries(files)) {
    mkdirSync(dirname(join(entries, file)), { recursive: true })
    writeFileSync(join(entries, file), source)
  }
  const run = (...args) => parlour([...args, '--user-data-dir', data])
  const json = (...args) => JSON.parse(run(...args, '--json').stdout)
  const savedFile = (name) => join(data, 'contests', json('contests')[0].id, name)
  return { entries, data, run, json, savedFile }
}

const THREE = { 'ada/bot.js': standsOn(17), 'bob/bot.js': standsOn(13), 'cy/bot.js': standsOn(15) }

test('a class is ranked by name: copies share a place, broken entries are listed, and each fault is printed once', () => {
  const { entries, run } = classroom({
    'ada/bot.js': standsOn(17),
    'bob/bot.js': standsOn(12),
    'cy/bot.js': `\uFEFF${standsOn(17).replace('\n', '\r\n')}`,
    'dan/bot.js': '\nexport function move( {',
    'eve/bot.js': 'export function move(state) {\n  return state.no.such\n}',
    'fay/bot.py': 'raise SystemExit("ran")',
    'gus/bot.ts': 'export const move = (state: { points: number }) => (state.points > 16 ? "stand" : "hit")',
  })
  const { status, stdout, stderr } = run('tournament', 'blackjack', entries, '--seed', '1')
  expect(status).toBe(0)
  expect(stderr).toMatch(/^5 bots, 10 matches to play\. That will take about \d+ (s|min)\.\nSaved\./)
  const rows = stdout
    .match(/^\d {2}\w+ .*$/gm)
    .slice(0, 5)
    .map((row) => row.split(/ +/))
  expect(rows.map((row) => row.slice(0, 3).join(' '))).toEqual([
    '1 ada 3',
    '1 cy 3',
    '1 gus 3',
    '4 bob 1',
    '5 eve 0',
  ])
  expect(rows[1].slice(2)).toEqual(rows[0].slice(2))
  expect(rows[2].slice(2)).toEqual(rows[0].slice(2))
  expect(stdout).toContain('Identical sources:\n  ada, cy\n')
  expect(stdout).toMatch(
    /Did not play:\n.*dan.bot\.js, line 2: Syntax.*\n.*fay.bot\.py: .*--allow-programs\n/,
  )
  expect(stdout.match(/.*crash.*/g)).toEqual([
    expect.stringContaining('44 times, first against ada in game 2, line 2'),
  ])
})

test('in the duel too, bots that play alike by chance get the same row', () => {
  const random = 'export const move = ({ hand }) => hand[Math.floor(Math.random() * hand.length)]'
  const { entries, json } = classroom({ 'a.js': random, 'z.js': `// Mine!\n${random}` })
  const { standings, identical } = json(
    'tournament',
    'duel',
    join(entries, 'a.js'),
    'medium',
    join(entries, 'z.js'),
  )
  const [a, z] = ['a.js', 'z.js'].map((name) => standings.find((row) => row.name === name))
  expect(z).toEqual({ ...a, name: 'z.js', contestant: 2 })
  expect(identical).toEqual([])
})

test('with --games every match has that length, and `match --fair-deals` plays any of them again', () => {
  const { entries, json } = classroom(THREE)
  const { matches } = json('tournament', 'blackjack', entries, '--games', '301', '--seed', '2')
  expect(matches.map(({ games, seed }) => [games, seed])).toEqual(Array(3).fill([301, 2]))
  const files = ['bob', 'cy'].map((name) => join(entries, name, 'bot.js'))
  expect(matches[2]).toMatchObject(
    json('match', 'blackjack', ...files, '--games', '301', '--seed', '2', '--fair-deals'),
  )
  expect(json('contests')).toHaveLength(1)
})

test('a saved contest is shown, replayed, run again and deleted, after its entries have gone', () => {
  const { entries, run, json } = classroom({ ...THREE, 'dan/bot.js': '(' })
  const played = json('tournament', 'blackjack', entries, '--games', '500', '--seed', '4', '--log')
  const game = json(
    'match',
    'blackjack',
    join(entries, 'ada'),
    join(entries, 'cy'),
    '--fair-deals',
    '--seed',
    '4',
    '--games',
    '500',
    '--replay',
    '488',
  )
  rmSync(entries, { recursive: true })

  const [{ id }] = json('contests')
  expect(json('contests', 'show', id, '--log')).toEqual(played)
  expect(json('contests', 'replay', id, 'cy', 'ada', '488')).toEqual(game)
  expect(run('contests', 'replay', id, 'ada', 'cy', '488').stdout).toMatch(
    /^ada v cy: game 488\n\w+: (hit|stand) in move\(\{"hand"/,
  )
  expect(run('contests', 'replay', id, 'ada', 'cy', '501').stderr).toContain('the match has 500 games')
  expect(json('contests', 'rerun', id, '--log')).toEqual(played)
  expect(json('contests', 'rerun', 'last', '--seed', '5').standings).not.toEqual(played.standings)

  expect(json('contests', 'delete', id)).toEqual({ deleted: id })
  expect(json('contests').map((contest) => contest.id)).toEqual(
    [3, 2].map((number) => id.replace(/1$/, number)),
  )
  expect(run('contests', 'show', id).stderr).toContain('there is no saved contest')
  expect(run('contests', 'delete', '..').stderr).toContain('there is no saved contest')
})

test.each([
  ['contests shw last', "unknown command 'shw'"],
  ['contests show last', 'no contest is saved yet'],
  ['match duel level-11 easy', 'the levels are easy'],
  ['match duel easy hard --replay 1 --csv', "cannot be used with option '--csv'"],
])('%s is refused with its cause', (line, cause) => {
  expect(classroom({}).run(...line.split(' '))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})

test.skipIf(process.platform === 'win32')(
  'a contest is left alone while it runs, and after a kill resumes to the result of an unbroken one',
  { tags: 'slow' },
  async () => {
    const { entries, data, run, json, savedFile } = classroom(THREE)
    // The match of the two levels comes first, and ends long before the others.
    const args = [
      'tournament',
      'blackjack',
      'easy',
      'hard',
      join(entries, 'ada'),
      '--games',
      '15000',
      '--seed',
      '6',
    ]
    const child = spawn(process.execPath, [
      ...FAKE_CPU_CLOCK,
      BIN,
      ...args,
      '--workers',
      '1',
      '--user-data-dir',
      data,
    ])
    onTestFinished(() => child.kill('SIGKILL'))
    const results = join(data, 'contests', `${new Date().toLocaleDateString('sv')}-1`, 'results.jsonl')
    await vi.waitUntil(() => existsSync(results) && readFileSync(results).length > 0, {
      timeout: 60_000,
      interval: 5,
    })
    child.kill('SIGSTOP')
    expect(run('contests').stdout).toContain('running, with')
    for (const command of ['resume', 'delete'])
      expect(run('contests', command, 'last').stderr).toContain('still being played')
    child.kill('SIGKILL')
    await once(child, 'exit')
    appendFileSync(savedFile('results.jsonl'), '\n{"version":2,"data":{"pairing":1,"mat')

    expect(run('contests').stdout).toMatch(/3 bots, stopped after [12] of 3 matches/)
    expect(json('contests', 'show', 'last').stoppedEarly).toBe(true)
    expect(json('contests', 'resume', 'last')).toEqual(json(...args, '--no-save'))
    expect(json('contests')).toMatchObject([{ finishedMatches: 3 }])
  },
)

test('a program runs again with the helpers and the data that it had', { tags: 'slow' }, () => {
  const { entries, json } = classroom({
    'ada/bot.py': `import json, sys, plan
for line in sys.stdin: print("hit" if json.loads(line).get("state", {}).get("points", 0) < plan.STAND_ON else "stand", flush=True)`,
    'ada/plan.py': 'STAND_ON = int(open("number.txt").read())',
    'ada/number.txt': '17',
    'bob/bot.js': standsOn(17),
  })
  const played = json('tournament', 'blackjack', entries, '--games', '100', '--allow-programs')
  expect(played.matches).toMatchObject([{ edge: { value: 0 }, faults: [0, 0] }])
  writeFileSync(join(entries, 'ada/plan.py'), 'STAND_ON = 12')
  expect(json('contests', 'rerun', 'last', '--allow-programs')).toEqual(played)
})

test('a damaged contest is named and left alone, and a disk that refuses costs only the saving', () => {
  const { entries, data, run, json, savedFile } = classroom(THREE)
  const args = ['tournament', 'blackjack', entries, '--games', '10']
  run(...args)
  const [[{ id }], plan] = [json('contests'), savedFile('contest.json')]
  writeFileSync(plan, readFileSync(plan, 'utf8').replace('"bot.js"', '"../../../profile.json"'))
  expect(run('contests', 'show', id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is damaged'),
  })
  expect([json('contests'), existsSync(plan)]).toEqual([[], true])

  rmSync(data, { recursive: true })
  writeFileSync(data, '')
  const { status, stdout, stderr } = run(...args, '--json')
  expect([status, JSON.parse(stdout).standings.length]).toEqual([0, 3])
  expect(stderr).toMatch(/^warning: cannot write the saved contest/)
})
