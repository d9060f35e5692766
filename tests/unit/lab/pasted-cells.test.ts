import { expect, it } from 'vitest'
import { planPaste } from '../../../src/renderer/lab/editor/pasted-cells'

/** Like the reels: the first column has no field in the last row, and the second none in the row before. */
const NAMES = ['jug', 'eye', 'coin', 'ra']
const TABLE = {
  rows: 4,
  columns: ['weight', 'weight'],
  hasField: (row, column) => row !== 3 - column,
  rowNamed: (name) => NAMES.indexOf(name.toLowerCase()),
}

function pasted(text, { row = 0, column = 0, decimalComma = false, table = TABLE } = {}) {
  const plan = planPaste(text, table, { row, column }, decimalComma)
  if (!plan.ok) return `${plan.problem.code} ${plan.problem.line}`
  return plan.cells.map((cell) => `${NAMES[cell.row]}${cell.column}=${cell.value}`).join(' ')
}

it.each([
  '1500\n0.5\n7',
  '1500\r\n0.5\r\n7\r\n',
  '1500\r0.5\r7\r',
  '\uFEFF 1,500.00 \r\n 0.50 \r\n 7.00 \r\n',
  '1\u00a0500\n0,5\n7\n',
  '1.500,00\n0,50\n7,00\n',
  '1.500\n0,5\n7\n',
  '1.5E+03\n5.0E-01\n7\n',
  '1500%\n0.5%\n7%\n',
  'Reel 1\n\n"Base\nweight"\n1500\n0.5\n7\n\n\n\n',
  '1500\t\n0.5\t\n7\t\n',
  'Face\tWeight\nJUG\t1500\n\t\nEye\t0.5\ncoin\t7\nTotal\t1507.5\n',
])('reads the column %j in either language', (text) => {
  for (const decimalComma of [false, true])
    expect(pasted(text, { decimalComma })).toBe('jug0=1500 eye0=0.5 coin0=7')
})

it.each([
  ['\n-\n3\n', {}, 'jug0= eye0= coin0=3'],
  ['1\n2\n4\n', { column: 1 }, 'jug1=1 eye1=2 ra1=4'],
  ['1\n2\n\n4\n', { column: 1 }, 'jug1=1 eye1=2 ra1=4'],
  ['1\n2\n0\n4\n', { column: 1 }, 'jug1=1 eye1=2 ra1=4'],
  ['3\t0\n\t4\n', { row: 2 }, 'coin0=3 ra1=4'],
  ['coin\t3\njug\t1\n', { row: 1 }, 'coin0=3 jug0=1'],
  ['1,500\n20\n', {}, 'jug0=1500 eye0=20'],
  ['1,500\n0,25\n', {}, 'jug0=1.5 eye0=0.25'],
  ['1,125\n20\n', { decimalComma: true }, 'jug0=1.125 eye0=20'],
  ['5\t28.8%\n', { table: { rows: 9, columns: ['decimal', 'percentage'] } }, 'jug0=5 jug1=0.288'],
])('places %j with %j', (text, options, cells) => expect(pasted(text, options)).toBe(cells))

it.each([
  ['Outer,Middle\n1600,1650\n', {}, 'csv 0'],
  ['Face\tWeight\n', {}, 'no-numbers 0'],
  ['1\n#REF!\n', {}, 'not-a-number 2'],
  ['#N/A\n1\n', {}, 'not-a-number 1'],
  ['jug\tmany\neye\t1\n', {}, 'not-a-number 1'],
  ['1.500\n380\n', {}, 'ambiguous 1'],
  ['1.125\n1.600\n380\n', {}, 'ambiguous 2'],
  ['1,500\n380\n', { decimalComma: true }, 'ambiguous 1'],
  ['1\n2\n3\n6\n', {}, 'too-many-rows 4'],
  ['1\t2\n', { column: 1 }, 'too-many-columns 0'],
  ['jug\t1\njugs\t2\n', {}, 'unknown-name 2'],
  ['jug\t1\nJug\t2\n', {}, 'repeated-name 2'],
  ['ra\t1\njug\t2\n', {}, 'no-field 1'],
  ['\n\n', {}, 'no-numbers 0'],
])('refuses %j with %j', (text, options, problem) => expect(pasted(text, options)).toBe(problem))
