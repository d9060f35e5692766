import { rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { messages } from '../../src/renderer/app/messages.svelte'
import { BotDocument } from '../../src/renderer/arena/workshop/document.svelte'
import { Refusal } from '../../src/shared/platform/refusal'
import { pass, serveBots } from './fake-arena'
import { answerCalls } from './fake-main'

const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))

/** A document that has loaded `a.js`, whose text is `good`. */
async function open() {
  const main = serveBots()
  main.library.create('duel', 'a.js', 'good')
  main.disk.written.length = 0
  const bot = new BotDocument('duel', 'a.js')
  await bot.refresh()
  /** Has the replies to a call arrive a second after the main process has acted on it. */
  const delayReplies = (name) =>
    answerCalls({
      async [name](input) {
        const reply = main.handlers[name](input)
        await delay(1000)
        return reply
      },
    })
  return { ...main, bot, delayReplies }
}

describe('saving', () => {
  test('waits for a pause in typing, and writes once', async () => {
    const { bot, disk, textOf } = await open()
    for (const text of ['o', 'on', 'one']) {
      bot.edit(text)
      await pass(200)
    }
    expect([bot.dirty, disk.written]).toEqual([true, []])
    await pass(100)
    expect([bot.dirty, disk.written, textOf('a.js')]).toEqual([false, ['one'], 'one'])
  })

  test('text typed during a save is saved after it, to the same file', async () => {
    const { bot, disk, library, delayReplies } = await open()
    delayReplies('arena:save')
    bot.edit('one')
    await pass(400)
    bot.edit('two')
    await pass(1000)
    expect([bot.text, bot.dirty]).toEqual(['two', true])
    await pass(1000)
    expect([bot.dirty, disk.written, library.files.list('duel')]).toEqual([false, ['one', 'two'], ['a.js']])
  })

  test('a failed write keeps the text, and is retried until it succeeds', async () => {
    const { bot, disk, textOf } = await open()
    disk.full = true
    bot.edit('one')
    await pass(300)
    expect(messages.toast.text).toContain('Not saved: a.js')
    await pass(10_000)
    expect([bot.text, bot.saveError, textOf('a.js'), messages.toast]).toEqual([
      'one',
      'unwritable',
      'good',
      null,
    ])
    disk.full = false
    await pass(3000)
    expect([bot.dirty, bot.saveError, textOf('a.js')]).toEqual([false, null, 'one'])
  })

  test.each([true, false])(
    'an undo after a failed write replaces the text kept for exports (disk full: %s)',
    async (full) => {
      const { bot, disk, library } = await open()
      disk.full = true
      bot.edit('oops')
      await pass(300)
      expect(library.unsavedText('duel', 'a.js')).toBe('oops')
      disk.full = full
      bot.edit('good')
      expect([bot.dirty, bot.saveError]).toEqual([true, 'unwritable'])
      await pass(300)
      expect([bot.dirty, bot.saveError, disk.written]).toEqual([false, null, []])
      expect(library.unsavedText('duel', 'a.js')).toBeUndefined()
    },
  )

  test('so does an undo during the write that fails', async () => {
    const { bot, disk, library } = await open()
    disk.full = true
    bot.edit('oops')
    void bot.write()
    bot.edit('good')
    await pass(3000)
    expect([bot.dirty, bot.saveError, library.unsavedText('duel', 'a.js')]).toEqual([false, null, undefined])
  })

  test('a text that is too large is not saved, and an undo clears the error', async () => {
    const { bot, disk } = await open()
    bot.edit('x'.repeat(2 ** 20 + 1))
    await pass(300)
    expect(bot.saveError).toBe('too-large')
    bot.edit('good')
    await pass(300)
    expect([bot.dirty, bot.saveError, disk.written]).toEqual([false, null, []])
  })
})

describe('a change by another program', () => {
  test('is loaded when there is no unsaved text', async () => {
    const { bot, disk, pathOf } = await open()
    writeFileSync(pathOf('a.js'), 'theirs\r\n')
    await bot.refresh()
    expect([bot.text, bot.dirty, disk.written]).toEqual(['theirs\n', false, []])
    expect(messages.toast.text).toContain('a.js changed in another program')
  })

  test('stays in its file, and unsaved text goes to a new one', async () => {
    const { bot, pathOf, textOf } = await open()
    bot.edit('mine')
    writeFileSync(pathOf('a.js'), 'theirs')
    await bot.refresh()
    await pass(300)
    expect([bot.name, bot.conflictedName, bot.text]).toEqual(['a (2).js', 'a.js', 'mine'])
    expect([textOf('a.js'), textOf('a (2).js')]).toEqual(['theirs', 'mine'])
  })

  test('does not replace text that was typed while it was being read', async () => {
    const { bot, pathOf, delayReplies } = await open()
    delayReplies('arena:read')
    writeFileSync(pathOf('a.js'), 'theirs')
    void bot.refresh()
    bot.edit('mine')
    await pass(1000)
    expect(bot.text).toBe('mine')
  })

  test('that removes the file leaves the text, which can be saved again', async () => {
    const { bot, pathOf, textOf } = await open()
    rmSync(pathOf('a.js'))
    await bot.refresh()
    expect([bot.readError, bot.hasText]).toEqual(['missing', true])
    await bot.saveAgain()
    expect([bot.readError, textOf('a.js')]).toEqual([null, 'good'])
  })
})

describe('a stale check', () => {
  const error = { cause: 'syntax', line: 1, detail: '' }

  test('is recorded against the text that it checked', async () => {
    const { bot } = await open()
    answerCalls({ 'arena:check': () => delay(1000).then(() => error) })
    void bot.check()
    bot.edit('newer')
    await pass(1000)
    expect(bot.checked).toEqual({ text: 'good', error })
  })

  test('that the main process cancels leaves the newer result', async () => {
    const { bot } = await open()
    answerCalls({
      async 'arena:check'({ source }) {
        if (source === 'newer') return null
        await delay(1000)
        throw new Refusal('cancelled')
      },
    })
    const stale = bot.check().catch(({ code }) => code)
    bot.edit('newer')
    await bot.check()
    await pass(1000)
    expect([await stale, bot.checked]).toEqual(['cancelled', { text: 'newer', error: null }])
  })
})
