import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CANNOT_MOUNT, SmallDisk, WHY_NOT } from '../small-disk'
import { App } from './support/app'
import { closeWindow } from './support/electron-process'
import { expect, test as base } from './support/fixtures'
import { button, goTo, playCards, prompt } from './support/moves'

const test = base.extend<{ disk: SmallDisk }>({
  disk: async ({}, use) => {
    const disk = new SmallDisk(32)
    await use(disk)
    disk.unmount()
  },
  folder: async ({ disk }, use) => {
    const folder = join(disk.root, 'data')
    mkdirSync(folder)
    await use(folder)
  },
})

test.skip(CANNOT_MOUNT, WHY_NOT)

const savedMoves = (app) => app.read('profile').players[0].tables.duel.transcript.moves

test('on a full disk play goes on, and quitting asks first until there is room again', async ({
  app,
  disk,
}) => {
  const page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, [4])
  disk.fill()
  await playCards(page, [5, 6])
  await expect(page.getByRole('alert')).toContainText('Not saved')
  expect(savedMoves(app)).toEqual([4, 11, 10])

  await app.answerQuestions('stay')
  await closeWindow(app)
  // A quit that comes while the question is still open does not ask again.
  await expect.poll(() => app.questions()).toHaveLength(1)
  await app.electron.evaluate(({ app }) => app.quit())
  await expect.poll(() => app.questions()).toEqual(Array(2).fill('Your latest play is not saved'))
  await playCards(page, [7])

  // Quitting saves without waiting for the retry, even if the room was made by deleting the data folder.
  disk.free()
  rmSync(app.folder, { recursive: true, maxRetries: 5 })
  await app.electron.close()
  expect(savedMoves(app)).toEqual([4, 11, 10, 5, 6, 9, 8, 7])
})

test(
  'the app opens on a read-only disk and on a full one, and can be left without saving',
  { tag: '@slow' },
  async ({ app, disk }) => {
    let page = await app.launch()
    await button(page, 'Deal').click()
    await playCards(page, [4])
    await app.quit()

    for (const [startFault, endFault] of [
      [() => disk.setReadOnly(true), () => disk.setReadOnly(false)],
      [() => disk.fill(), () => disk.free()],
    ]) {
      startFault()
      page = await app.launch()
      await expect(prompt(page)).toHaveText('Choose your defence')
      await playCards(page, [5])
      await expect(page.getByRole('alert').filter({ hasText: 'games' })).toContainText('Not saved')
      await app.quit()
      endFault()
      expect(savedMoves(app)).toEqual([4, 11, 10])
    }
  },
)

test('an export onto a full disk leaves the one before it whole', async ({ app, disk }) => {
  const page = await app.launch()
  const path = join(disk.root, 'export.json')
  await app.answerDialogs(path)
  await goTo(page, 'Settings')
  await button(page, 'Export…').click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  const before = readFileSync(path, 'utf8')

  disk.fill()
  await button(page, 'Export…').click()
  await expect(page.getByText('nothing was changed')).toBeVisible()
  expect(readFileSync(path, 'utf8')).toBe(before)
  expect(readdirSync(disk.root).sort()).toEqual(['ballast', 'data', 'export.json'])
})

test(
  'two windows on a read-only folder save apart once it is writable',
  { tag: '@slow' },
  async ({ app, disk }) => {
    await button(await app.launch(), 'Deal').click()
    await playCards(app.page, [4])
    await app.quit()

    disk.setReadOnly(true)
    const second = new App(app.folder)
    try {
      await playCards(await app.launch(), [5])
      await second.launch()
      await playCards(second.page, [6])
      // Suspended, so that the first window is sure to retry its save first and get the lock.
      second.electron.process().kill('SIGSTOP')
      try {
        disk.setReadOnly(false)
        await expect(app.page.getByRole('alert')).toHaveCount(0)
      } finally {
        second.electron.process().kill('SIGCONT')
      }
    } finally {
      await second.quit()
    }
    const kept = app.read('profile.kept-1').players[0].tables.duel.transcript.moves
    expect([savedMoves(app), kept]).toEqual([
      [4, 11, 10, 5],
      [4, 11, 10, 6],
    ])
  },
)
