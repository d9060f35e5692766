import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import fc from 'fast-check'
import FormulaParser from 'fast-formula-parser'
import { readXlsx, writeXlsx } from 'hucre/xlsx'
import { expect, it } from 'vitest'
import { exactOdds } from '../../../src/main/slots/engine/odds'
import { parSheet } from '../../../src/main/slots/par'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { PRIZES, SYMBOLS } from '../../../src/shared/slots/faces'
import { rtpRange } from '../../../src/shared/slots/odds'
import { scratchFolder } from '../../cli/parlour'
import { anyMachine, EVENTFUL_MACHINE, machineWith } from './machines'

const ODD_MACHINES = [
  { ...EVENTFUL_MACHINE, pays: { ...DEFAULT_MACHINE.pays, WILD: 0, EYE: 0 } },
  machineWith({ outer: { BONUS: 1 }, middle: { RA: 1 }, respinMiddle: { RA: 1 } }),
  machineWith({ outer: { MINI: 1 }, middle: { MINI: 1 } }),
  machineWith({
    outer: { WILD: 1e12, BONUS: 1e9, GRAND: 1e6 },
    middle: { WILD: 0.5, EYE: 1 },
    chestChance: 1,
  }),
  ...fc.sample(anyMachine, { seed: 5, numRuns: 2 }),
]

/** Changes to the default machine, each as the label of its row on the sheet Machine, its column, and the value. */
const EDITS = [
  ['Weights', 'WILD', 1, 1900],
  ['Weights', 'RA', 2, 300],
  ['Weights', 'GRAND', 4, 70],
  ['Paytable', 'RED_STONE', 1, 0],
  ['Prizes', 'MAJOR', 1, 60],
  ['Bets', 'Bet 6', 2, 0.4],
  ['Coin values', 'Coin 1', 2, 3],
]
const EDITED = structuredClone(DEFAULT_MACHINE)
EDITED.base.outer.WILD = 1900
EDITED.base.middle.RA = 300
EDITED.holdAndWin.middle.GRAND = 70
EDITED.pays.RED_STONE = 0
EDITED.prizes.MAJOR = 60
EDITED.bets[5].chestChance = 0.4
EDITED.bonusValues[0].weight = 3

const sheetsOf = async (machine) => (await readXlsx(await parSheet(machine))).sheets

function edit(sheets) {
  const { rows } = sheets.find(({ name }) => name === 'Machine')
  for (const [section, label, column, value] of EDITS) {
    const start = rows.findIndex(([first]) => first === section)
    rows.slice(start).find(([first]) => first === label)[column] = value
  }
  return sheets
}

function expectExactOdds(sheets, machine) {
  const [summary, , lines] = sheets.map(({ rows }) => rows)
  const oneIn = (chance) => (chance > 0 ? 1 / chance : 'never')
  const check = (rows, label, column, exact, digits = 9) => {
    const found = rows.find(([first]) => first?.trim() === label)[column]
    if (typeof exact === 'string') expect(found, label).toBe(exact)
    else expect((found - exact) / Math.max(1, exact), label).toBeCloseTo(0, digits)
    expect(typeof found, label).toBe(typeof exact)
  }
  exactOdds(machine).forEach((odds, index) => {
    const figure = (label, exact, digits) => check(summary, label, index + 1, exact, digits)
    figure('RTP', odds.rtp)
    figure('Lines', odds.lineRtp)
    figure('from coins', odds.coinRtp)
    figure('Hit frequency (games that win anything)', odds.hitRate)
    figure('Starts', oneIn(odds.featureChance))
    figure('by the extra bonus', oneIn(odds.triggers.extra.chance))
    figure('RTP if started by the chest', odds.triggers.chest.rtp)
    figure('Mean length, in respins', odds.featureRespins)
    figure('Mean win, in bets', odds.featureWin)
    // The root of a rounding error is larger than the error.
    figure('Standard deviation', odds.sd, odds.sd > 1e-3 ? 9 : 4)
    figure('1,000,000 spins: from', rtpRange(odds, 1e6).low, 7)
    for (const prize of PRIZES) {
      figure(`from ${prize}`, odds.prizes[prize].rtp)
      figure(`${prize} is won`, oneIn(odds.prizes[prize].chance), 8)
    }
    for (const symbol of SYMBOLS) check(lines, symbol, 7, odds.symbolRtp[symbol])
  })
}

/** Works every formula out again, with an evaluator that knows nothing of the saved results. */
function evaluated(sheets) {
  const values = new Map()
  const numbers =
    (apply) =>
    (...args) =>
      apply(...args.flatMap(({ value }) => value).flat())
  const functions = { MIN: numbers(Math.min), MAX: numbers(Math.max) }
  const parsers = []
  let depth = 0
  const valueAt = ({ sheet, row, col }) => {
    const { rows, cells } = sheets.find(({ name }) => name === sheet)
    const formula = cells?.get(`${row - 1},${col - 1}`)?.formula
    if (!formula) return rows[row - 1][col - 1]
    const key = `${sheet} ${row} ${col}`
    if (!values.has(key)) {
      // A parser cannot be entered twice.
      const parser = (parsers[depth++] ??= new FormulaParser({ functions, onCell: valueAt, onRange }))
      values.set(key, parser.parse(formula, { sheet, row, col }))
      depth--
    }
    return values.get(key)
  }
  const onRange = ({ sheet, from, to }) =>
    Array.from({ length: to.row - from.row + 1 }, (_, row) => [
      valueAt({ sheet, row: from.row + row, col: from.col }),
    ])
  return sheets.map(({ name: sheet, rows }) => ({
    rows: rows.map((cells, row) => cells.map((_, col) => valueAt({ sheet, row: row + 1, col: col + 1 }))),
  }))
}

it('is saved with the exact odds as its results', async () => {
  for (const machine of [DEFAULT_MACHINE, ...ODD_MACHINES]) expectExactOdds(await sheetsOf(machine), machine)
})

it('has formulas that follow a change of weights, pays, prizes, coins and chances', async () => {
  expectExactOdds(evaluated(edit(await sheetsOf(DEFAULT_MACHINE))), EDITED)
})

it.each(['=1+1', '#N/A', '007', '<b> & _x0041_ Крылья'])('keeps the name %s as text', async (name) => {
  const [{ rows, cells }] = await sheetsOf({ ...DEFAULT_MACHINE, name })
  expect(rows[0][0]).toBe(name)
  expect(cells.get('0,0')).toMatchObject({ type: 'richText' })
})

const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0

it.skipIf(!hasLibreOffice)('recalculates to the exact odds in LibreOffice', { tags: 'slow' }, async () => {
  const folder = scratchFolder()
  const machines = [DEFAULT_MACHINE, ...ODD_MACHINES, EDITED]
  const files = machines.map((_, index) => `${index}.xlsx`)
  for (const [index, machine] of machines.entries()) {
    const sheets = machine === EDITED ? edit(await sheetsOf(DEFAULT_MACHINE)) : await sheetsOf(machine)
    // With no saved results, there is nothing to show but what LibreOffice works out.
    const bare = sheets.map(({ name, rows, cells }) => {
      const formulas = [...(cells ?? [])].filter(([, { formula }]) => formula)
      return { name, rows, cells: new Map(formulas.map(([at, { formula }]) => [at, { formula }])) }
    })
    writeFileSync(join(folder, files[index]), await writeXlsx({ sheets: bare }))
  }
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'out', ...files], {
    cwd: folder,
    stdio: 'ignore',
  })
  for (const [index, machine] of machines.entries()) {
    expectExactOdds((await readXlsx(readFileSync(join(folder, 'out', files[index])))).sheets, machine)
  }
})
