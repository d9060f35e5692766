import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { toCsv } from '../../../src/main/jobs/csv'
import { readTextFile } from '../../../src/main/jobs/text-file'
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
    expect(toCsv(rows)).toBe(`\uFEFF'=1+1,'-x,-2.5,\r\n"a,b","c\nd","e;=f",Ра\r\n`)
  })
})
