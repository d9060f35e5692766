import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { messages } from '../../src/renderer/app/messages.svelte'
import { arena } from '../../src/renderer/arena/arena.svelte'
import { pass, serveBots } from './fake-arena'

/** Opens `a.js` in each game, and then fills the disk. */
async function open() {
  const main = serveBots()
  const bots = []
  for (const game of ['duel', 'blackjack']) {
    const botList = arena.botLists[game]
    main.library.create(game, 'a.js', 'good')
    // The Arena outlives a test, and would save the last one's edits here.
    Object.assign(botList, { documents: [], open: null })
    await botList.show({ kind: 'own', id: 'a.js' })
    bots.push(botList.open)
  }
  main.disk.full = true
  return { ...main, bots }
}

/** Returns whether the page let the window close. */
async function close() {
  const closes = dispatchEvent(new Event('beforeunload', { cancelable: true }))
  await pass(0)
  return closes
}

test('every bot that is not saved is named before the window closes', async () => {
  const { bots } = await open()
  for (const bot of bots) bot.edit('edited')
  await pass(300)
  expect(await close()).toBe(false)
  expect(messages.toast.text).toContain('a.js (Duel), a.js (Blackjack)')
  expect(await close()).toBe(true)
})

test.each([0, 300])('an edit of another bot, %d ms before the second close, is warned of too', async (ms) => {
  const { bots } = await open()
  bots[0].edit('edited')
  await pass(300)
  expect(await close()).toBe(false)
  bots[1].edit('edited')
  await pass(ms)
  expect(await close()).toBe(false)
})

test('an edit that can be saved does not hold the window open', async () => {
  const { bots, disk, textOf } = await open()
  disk.full = false
  bots[0].edit('edited')
  expect([await close(), textOf('a.js')]).toEqual([true, 'edited'])
})

test('the second close drops the text kept for exports, and touches no file', async () => {
  const { bots, library, pathOf, textOf } = await open()
  bots[0].edit('oops')
  await pass(300)
  writeFileSync(pathOf('a.js'), 'theirs\r\n')
  await close()
  expect(library.unsavedText('duel', 'a.js')).toBe('oops')
  await close()
  expect([library.unsavedText('duel', 'a.js'), textOf('a.js')]).toEqual([undefined, 'theirs\r\n'])
})
