import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CANNOT_MOUNT, SmallDisk, WHY_NOT } from '../small-disk'
import { test as base, expect } from './support/fixtures'
import { button, playCards, prompt } from './support/moves'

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
const closeWindow = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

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
  await app.electron.evaluate(({ app }) => app.quit())
  await expect.poll(() => app.questions()).toEqual(Array(2).fill('Your latest play is not saved'))
  await playCards(page, [7])

  // Quitting saves without waiting for the retry, even if the room was made by deleting the data folder.
  disk.free()
  rmSync(app.folder, { recursive: true, maxRetries: 5 })
  await app.electron.close()
  expect(savedMoves(app)).toEqual([4, 11, 10, 5, 6, 9, 8, 7])
})

test('the app opens on a read-only disk and on a full one, and can be left without saving', async ({
  app,
  disk,
}) => {
  let page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, [4])
  await app.quit()

  for (const [spoil, mend] of [
    [() => disk.setReadOnly(true), () => disk.setReadOnly(false)],
    [() => disk.fill(), () => disk.free()],
  ]) {
    spoil()
    page = await app.launch()
    await expect(prompt(page)).toHaveText('Choose your defence')
    await playCards(page, [5])
    await expect(page.getByRole('alert').filter({ hasText: 'games' })).toContainText('Not saved')
    await app.quit()
    mend()
    expect(savedMoves(app)).toEqual([4, 11, 10])
  }
})
