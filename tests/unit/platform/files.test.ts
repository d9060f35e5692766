import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { toCsv } from '../../../src/main/platform/csv'
import { readTextFile } from '../../../src/main/platform/text-file'
import { scratchFile, scratchFolder } from '../../cli/parlour'

describe('readTextFile', () => {
  it('reads a file of exactly the limit, without its BOM', async () => {
    expect(await readTextFile(scratchFile('a.txt', '\uFEFFРа'), 7)).toEqual({ ok: true, text: 'Ра' })
  })

  it.each([
    ['missing', () => join(scratchFolder(), 'absent')],
    ['folder', scratchFolder],
    ['too-large', () => scratchFile('a.txt', '123456789')],
    ['not-utf8', () => scratchFile('a.txt', Buffer.from('\uFEFFa', 'utf16le'))],
    ['unreadable', () => 'a\0b'],
  ])('fails with %s', async (failure, path) => {
    expect(await readTextFile(path(), 8)).toEqual({ ok: false, failure })
  })

  it.skipIf(process.platform === 'win32')('stops reading an endless device', async () => {
    expect(await readTextFile('/dev/zero', 1000)).toEqual({ ok: false, failure: 'too-large' })
  })
})

describe('toCsv', () => {
  it('keeps text as text and numbers as numbers', () => {
    const rows = [
      ['=1+1', '-x', -2.5, null],
      ['a,b', 'c\nd', 'e;=f', 'Ра'],
    ]
    expect(toCsv(rows)).toBe(`\uFEFF'=1+1,'-x,-2.5,\r\n"a,b",c\\u000ad,"e;'=f",Ра\r\n`)
  })

  it('starts no formula, wherever a spreadsheet splits the line and whatever quotes it drops', () => {
    const name = fc.string({ unit: fc.constantFrom(...'x;=+-@＝" \t\r\n\u2028') })
    const isHarmless = (name) => {
      const cells = toCsv([[name, 1, name]]).split(/[,;\t\r\n\u2028]/)
      for (const cell of cells) expect(cell).not.toMatch(/^[\s"]*[-=+@＝]/)
    }
    fc.assert(fc.property(name, isHarmless), { seed: 1, numRuns: 2000, examples: [['x;=1+1;.js']] })
  })

  it('shows terminal escapes and bidi controls as text', () => {
    expect(toCsv([['\x1b[2J\x9b\u202e']])).toBe('\uFEFF\\u001b[2J\\u009b\\u202e\r\n')
  })
})
