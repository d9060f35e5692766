import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Window } from 'happy-dom'
import { readXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { parlour, scratchFolder } from './parlour'

const standsOn = (points) => `export const move = ({ points }) => (points < ${points} ? 'hit' : 'stand')\n`
const MARKUP = '</pre><!--<img src=x><script>alert(1)</script> $& &amp;'

/** A folder with these entries in `class`, and a command line that saves its contests there. */
function classOf(entries) {
  const folder = scratchFolder()
  const path = (name) => join(folder, name)
  mkdirSync(path('class'))
  for (const [name, source] of Object.entries(entries)) writeFileSync(path(`class/${name}`), source)
  return { path, run: (...args) => parlour([`--user-data-dir=${path('data')}`, ...args]) }
}

function pageAt(path) {
  return new new Window().DOMParser().parseFromString(readFileSync(path, 'utf8'), 'text/html')
}

const textsOf = (parent, selector) =>
  [...parent.querySelectorAll(selector)].map((each) => each.textContent.trim())

describe('--leaks', () => {
  test('prices the habits of both seats, in words and in JSON', { tags: 'slow' }, () => {
    const match = ['match', 'blackjack', 'hard', 'medium', '--games', '50000', '--seed', '1']
    const { stdout } = parlour([...match, '--leaks'])
    expect(stdout).toContain('Costliest habits of hard:\n  Nothing to fix: in 50,000 rounds')
    expect(stdout).toMatch(
      /of medium:\n.* edge of 3\.7\d% .*\n {2}Stands on hard 15 against any card: −1\.49%/,
    )

    const { leaks, ...result } = JSON.parse(parlour([...match, '--leaks', '--json']).stdout)
    expect(leaks.map(({ cost }) => cost.toFixed(3))).toEqual(['0.000', '0.037'])
    expect(result).toEqual(JSON.parse(parlour([...match, '--json']).stdout))
  })

  test('gives a saved duel tournament the leaks that it had when it was played', { tags: 'slow' }, () => {
    const { run } = classOf({})
    const played = run('tournament', 'duel', 'easy', 'medium', 'hard', '--games', '10', '--leaks', '--json')
    const { leaks } = JSON.parse(played.stdout)
    expect(leaks.map(({ games }) => games)).toEqual([20, 20, 20])
    for (const command of ['show', 'rerun']) {
      expect(JSON.parse(run('contests', command, 'last', '--leaks', '--json').stdout).leaks).toEqual(leaks)
    }
    expect(run('contests', 'show', 'last', '--leaks').stdout).toContain(
      'Round 1, defending, scores level: −9.3 points',
    )
  })
})

describe('--report', () => {
  test('writes a page with every entry, which fetches nothing and keeps users’ text as text', () => {
    const crashes = `// ${MARKUP}\nexport function move() { throw new Error(${JSON.stringify(MARKUP)}) }`
    const { path, run } = classOf({
      'ada.js': standsOn(17),
      'ben.js': standsOn(17),
      'cy.js': standsOn(12),
      'd&amp;d.js': crashes,
      'eve.js': 'export function move( {',
    })
    const args = ['tournament', 'blackjack', path('class'), 'hard', '--games', '2000', '--seed', '7']
    const { status, stdout } = run(...args, '--report', path('class.html'))
    expect(status).toBe(0)
    expect(stdout).not.toContain('Costliest habits')

    const page = pageAt(path('class.html'))
    const sections = Object.fromEntries(
      [...page.querySelectorAll('#standings tbody a')].map((link) => [
        link.textContent,
        page.querySelector(link.getAttribute('href')),
      ]),
    )
    expect(Object.keys(sections).sort()).toEqual(['Hard', 'ada', 'ben', 'cy', 'd&amp;d'])
    for (const [name, section] of Object.entries(sections)) expect(textsOf(section, 'h2')).toEqual([name])
    expect(textsOf(page, 'main dt')).toEqual(['eve'])
    expect(textsOf(page, 'main li')).toContain('ada and ben')
    expect(textsOf(sections.Hard, 'h3')).toEqual(['Its matches'])
    expect(textsOf(sections.cy, 'ol li')[0]).toContain('Stands on hard 12')
    expect(textsOf(sections['d&amp;d'], 'pre span')).toEqual(crashes.split('\n'))
    expect(textsOf(sections['d&amp;d'], 'li')[0]).toMatch(/^44 times/)
    expect(textsOf(sections['d&amp;d'], 'li')[0]).toContain(MARKUP)

    expect(page.querySelector('meta[http-equiv]').content).toContain("default-src 'none'")
    expect(textsOf(page, 'script, link, [src], [href]:not([href^="#"])')).toEqual([])
    const styles = textsOf(page, 'style').join('')
    expect(styles).toMatch(/position:\s*sticky/)
    expect(new Set(styles.match(/url\(["']?.{5}/g).map((url) => url.slice(-5)))).toEqual(new Set(['data:']))
  })

  test.each([
    ['no such folder', 'absent/class.html'],
    ['it is a folder', 'folder.html'],
    ['must end in .html', 'class/ada.js'],
  ])('says "%s" before anything is played', (reason, target) => {
    const { path, run } = classOf({ 'ada.js': standsOn(17), 'ben.js': standsOn(15) })
    mkdirSync(path('folder.html'))
    const { status, stderr } = run('tournament', 'blackjack', path('class'), '--report', path(target))
    expect([status, stderr]).toEqual([1, expect.stringContaining(reason)])
    expect(existsSync(path('data/contests'))).toBe(false)
    expect(readFileSync(path('class/ada.js'), 'utf8')).toBe(standsOn(17))
  })

  test('leaves nothing behind if the contest does not start', () => {
    const { path, run } = classOf({ 'ada.js': 'export function move( {' })
    expect(run('match', 'duel', path('class/ada.js'), 'easy', '--report', path('class/a.html')).status).toBe(
      1,
    )
    expect(readdirSync(path('class'))).toEqual(['ada.js'])
  })
})

test('--xlsx writes the standings with numbers, a date, and names as text', async () => {
  const { path, run } = classOf({ '=ada.js': standsOn(17), 'ben.js': standsOn(12) })
  const { stdout } = run(
    'tournament',
    'blackjack',
    path('class'),
    '--games',
    '2000',
    '--json',
    '--xlsx',
    path('class.xlsx'),
  )
  const [{ rows }] = (await readXlsx(readFileSync(path('class.xlsx')))).sheets
  expect(rows.slice(1).map((row) => [...row.slice(0, 5), row.at(-1)])).toEqual(
    JSON.parse(stdout).standings.map(({ place, name, points, wins }) => [
      place,
      name,
      points,
      2000,
      wins,
      expect.any(Date),
    ]),
  )
})
