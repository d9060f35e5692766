import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readXlsx } from 'hucre/xlsx'
import { describe, expect, it } from 'vitest'
import { sumBy } from '../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../src/shared/slots/default-machine'
import reference from '../fixtures/slots/machine-odds.json'
import { machineWith } from '../unit/slots/machines'
import { parlour, scratchFile, scratchFolder } from './parlour'

const slots = (line, { machine, input } = {}) => {
  const text = typeof machine === 'string' ? machine : JSON.stringify(machine)
  const file = machine ? ['--machine', scratchFile('machine.json', text)] : []
  return parlour(['slots', ...line.split(' '), ...file], { input })
}

function expectUserError({ status, stdout, stderr }, ...words) {
  expect([status, stdout]).toEqual([1, ''])
  for (const word of words) expect(stderr).toContain(word)
  expect(stderr).not.toMatch(/^\s+at /m)
}

describe('slots simulate', () => {
  it('prints four lines, for a count read from standard input', () => {
    const { stdout } = slots('simulate --bet 1', { machine: machineWith(), input: '\uFEFF3\r\n' })
    expect(stdout).toBe(
      'Total Bet: 3\nTotal Win: 15.6\nTotal Hit Rate: 100.00%\nReturn to Player (RTP): 520.00%\n',
    )
  })

  it('gives one result for a seed, whatever the number of workers', () => {
    const [one, three] = [1, 3].map((workers) =>
      slots(`simulate --spins 2200001 --seed 9 --json --workers ${workers}`),
    )
    expect(three.stdout).toBe(one.stdout)
    expect(JSON.parse(one.stdout)).toEqual({
      spins: 2_200_001,
      seed: 9,
      totalBet: 11_000_005,
      totalWin: expect.closeTo(11_000_005 * JSON.parse(one.stdout).rtp, 2),
      hitRate: expect.closeTo(0.4742, 2),
      rtp: expect.closeTo(0.96, 1.7),
      standardError: expect.closeTo(0.00214, 3.5),
      maxWin: expect.any(Number),
      tail: [10, 100, 1000].map((from) => expect.objectContaining({ from })),
      histogram: expect.any(Array),
    })
    const { maxWin, histogram, rtp } = JSON.parse(one.stdout)
    const top = histogram.findLast(({ count }) => count > 0)
    expect([top.from <= maxWin / 5, maxWin / 5 < top.to]).toEqual([true, true])
    expect(sumBy(histogram, (bin) => bin.count)).toBe(2_200_001)
    expect(sumBy(histogram, (bin) => bin.rtp)).toBeCloseTo(rtp, 12)
  })

  it.each(['2,000', '2 000', '2\u202f000', '2_000', '2e3'])('reads %s spins at a bet of 0,5', (spins) => {
    const { stdout } = parlour([
      'slots',
      'simulate',
      '--spins',
      spins,
      '--bet',
      '0,5',
      '--seed',
      spins,
      '--json',
    ])
    expect(JSON.parse(stdout)).toMatchObject({ spins: 2000, seed: 2000, totalBet: 1000 })
  })

  it('reports the seed that it chose', () => {
    const { stdout } = slots('simulate --spins 1000 --json')
    expect(slots(`simulate --spins 1000 --json --seed ${JSON.parse(stdout).seed}`).stdout).toBe(stdout)
  })

  it('prints every digit of a total that no number holds', () => {
    const machine = machineWith({
      outer: { WILD: 1 },
      middle: { WILD: 1 },
      pays: { ...DEFAULT_MACHINE.pays, WILD: 9999.9 },
      bets: [{ bet: 999.9, chestChance: 0 }],
    })
    const { stdout } = slots('simulate --spins 2000003 --bet 999.9 --json', { machine })
    expect(stdout).toContain('"totalWin": 159982640133600.24,')
  })

  it.each(['0', '-5', 'abc', '2.000', '10000000001'])('rejects %s spins', (count) => {
    expectUserError(slots(`simulate --spins ${count}`), 'whole number from 1 to 10,000,000,000')
  })

  it('rejects a bad or missing count on standard input', () => {
    expectUserError(slots('simulate', { input: '1.5\n' }), "'1.5'", 'whole number')
    expectUserError(slots('simulate'), '--spins')
  })

  it('rejects a bet that the machine does not list', () => {
    expectUserError(slots('simulate --spins 1 --bet 4'), '0.3, 0.5, 1, 2, 3, 5')
  })
})

describe('slots sessions', () => {
  it('gives one result for a seed, whatever the number of workers', () => {
    const [one, three] = [1, 3].map((workers) =>
      slots(`sessions --bankroll 20,5 --bet 2 --spins 30 --seed 4 --json --workers ${workers}`),
    )
    expect(three.stdout).toBe(one.stdout)
    const result = JSON.parse(one.stdout)
    expect(result).toMatchObject({ sessions: 100_000, bankroll: 20.5, bet: 2, spins: 30, seed: 4 })
    expect(result.fan[0]).toMatchObject({ spins: 0, p5: 20.5, p95: 20.5 })
    expect(Math.min(result.bustChance, result.aheadChance)).toBeGreaterThan(0.1)
  })

  it('says in words how a machine that never pays ends', () => {
    const machine = machineWith({ outer: { MINI: 1 }, middle: { MINI: 1 } })
    const { stdout } = slots('sessions --bankroll 7.5 --bet 1 --spins 100 --sessions 10', { machine })
    expect(stdout).toMatch(
      /Goes bust: 100\.00%.*\nEnds ahead: 0\.00%[^]*Length, in spins( +7){5}\n[^]*( +0\.50){5}\n$/,
    )
  })

  it.each([
    ['--bet 1 --spins 5', '--bankroll'],
    ['--bankroll 1.000 --bet 1 --spins 5', 'two decimals at most'],
    ['--bankroll 9 --bet 4 --spins 5', '0.3, 0.5, 1, 2, 3, 5'],
    ['--bankroll 9 --bet 1 --spins 5 --sessions 1e8', 'from 1 to 10,000,000'],
  ])('rejects %s', (options, reason) => expectUserError(slots(`sessions ${options}`), reason))
})

describe('slots odds', () => {
  it('samples the range of a short run, which is skewed', () => {
    // A spin wins 1.6 bets if the middle column is three jugs, 1 time in 8, and else nothing.
    const machine = machineWith({ outer: { MINI: 1 }, middle: { JUG: 1, MINI: 1 } })
    expect(slots('odds --spins 2', { machine }).stdout).toMatch(/RTP from\* +~0\.00%\nRTP to\* +~80\.00%/)
  })

  it('saves a PAR sheet, or says why not', async () => {
    const file = join(scratchFolder(), 'par.xlsx')
    expect(slots(`odds --xlsx ${file}`).stdout).toContain(file)
    expect((await readXlsx(readFileSync(file))).sheets[0].rows[0][0]).toBe('Temple of Ra')
    expectUserError(slots(`odds --xlsx ${join(file, '../absent/par.xlsx')}`), 'no such folder')
    expectUserError(slots(`odds --xlsx ${join(file, '../machine.json')}`), 'must end in .xlsx')
    expectUserError(slots('balance --out --json'), "file's name")
  })

  it('prints JSON, for a file as Windows saves it', () => {
    const machine = `\uFEFF${JSON.stringify(DEFAULT_MACHINE, null, 2).replaceAll('\n', '\r\n')}`
    const odds = JSON.parse(slots('odds --json', { machine }).stdout)
    expect(odds).toMatchObject(reference.map(({ bet, rtp }) => ({ bet, rtp: expect.closeTo(rtp, 9) })))
    expect(odds.at(-1).sd).toBeCloseTo(3.17, 2)
  })

  it('prints a table, in which a name cannot send control codes to the terminal', () => {
    const { stdout } = slots('odds', { machine: { ...DEFAULT_MACHINE, name: '\u001b[2J' } })
    expect(stdout).toMatch(/^\\u001b\[2J\n/)
    expect(stdout).toMatch(/^RTP( +96\.00%){6}$/m)
  })

  it('prints CSV with a row for each bet', () => {
    const [header, ...rows] = slots('odds --csv').stdout.trim().split('\r\n')
    const last = Object.fromEntries(
      header.split(',').map((name, at) => [name, Number(rows[5].split(',')[at])]),
    )
    expect(rows).toHaveLength(6)
    expect(last).toMatchObject({
      bet: 5,
      rtp: expect.closeTo(0.96, 6),
      'WILD rtp': expect.closeTo(0.10648, 9),
    })
  })

  it('rejects a bad machine with each path and reason', () => {
    const machine = machineWith({ outer: { JUG: 1, RA: 1 }, middle: { EYE: -1, wild: 1 }, respinOuter: {} })
    expectUserError(
      slots('odds', { machine }),
      'base.outer.RA: Ra lands only in the middle column',
      'base.middle.EYE: must not be negative',
      'base.middle.wild: is an unknown key',
      'holdAndWin.outer: is empty',
    )
  })

  it.each([
    [' \n', 'the file: is empty'],
    ['```json\n{}\n```', 'line 1, column 1 (```json): this does not belong here'],
    ['{"name": NaN}', 'line 1, column 10 (NaN)'],
    ['{"pays": {"JUG": "1.6"}}', 'pays.JUG: must be a number, such as 1.5, with no quotes'],
  ])('names what is wrong with %j', (machine, reason) => {
    expectUserError(slots('odds', { machine }), reason)
  })

  it('rejects a file over 1 MB', () => {
    expectUserError(slots('odds', { machine: JSON.stringify(DEFAULT_MACHINE).padEnd(2 ** 20 + 1) }), '1 MB')
  })
})

describe('slots balance', () => {
  it('prints a machine that has the target at every bet', () => {
    const odds = JSON.parse(slots('odds --json', { machine: slots('balance --rtp 94%').stdout }).stdout)
    expect(odds.map(({ rtp }) => rtp)).toEqual(Array(6).fill(expect.closeTo(0.94, 8)))
  })

  it('rewrites its own input, and changes only the chances in it', () => {
    const text = `// Моя\r\n${JSON.stringify(DEFAULT_MACHINE).replace(/]}$/, ', /* more? */ ]}')}`
    const file = scratchFile('mine.json', text)
    const { stdout } = parlour(['slots', 'balance', '--machine', file, '--out', file, '--rtp', '94,5 %'])
    expect(stdout).toBe(`Saved ${file}, in which every bet returns 94.50%.\n`)
    const saved = readFileSync(file, 'utf8')
    const withoutChances = (text) => text.replace(/(?<="chestChance":)[\d.]+/g, '')
    expect(withoutChances(saved)).toBe(withoutChances(text))
    const odds = JSON.parse(slots('odds --json', { machine: saved }).stdout)
    expect(odds.map(({ rtp }) => rtp)).toEqual(Array(6).fill(expect.closeTo(0.945, 8)))
  })

  it('saves the default machine as it would print it, or says why not', () => {
    const file = join(scratchFolder(), 'new.json')
    parlour(['slots', 'balance', '--rtp', '0,94', '--out', file])
    expect(readFileSync(file, 'utf8')).toBe(slots('balance --rtp 94%').stdout)
    expectUserError(
      parlour(['slots', 'balance', '--out', join(file, '../absent/new.json')]),
      'no such folder',
    )
  })

  it('says why it cannot', () => {
    expectUserError(slots('balance --rtp 0.85'), 'bet 0.3 returns 90.29% even if the chest never opens')
    expectUserError(slots('balance --rtp 96'), 'such as 0.96')
  })
})
