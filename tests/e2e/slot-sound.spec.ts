import { join } from 'node:path'
import { build } from 'vite'
import { expect, test } from './support/fixtures'
import { goTo } from './support/moves'
import { autoplay, spin } from './support/reels'
import type { renderSounds } from './support/render-sounds'

async function renderedSounds(page): ReturnType<typeof renderSounds> {
  const entry = join(import.meta.dirname, 'support/render-sounds.ts')
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'sounds' } },
  })
  return page.evaluate(`${output[0].code}; sounds.renderSounds()`)
}

/** Counts the tones that start, and keeps the page's audio context. */
function listen(page) {
  return page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.tones = 0
    OscillatorNode.prototype.start = function (time) {
      window.tones++
      window.audio = this.context
      start.call(this, time)
    }
  })
}

test('no sound is silent or clips, and the music has its own volume and ends with the screen', async ({
  app,
}) => {
  const page = await app.launch({ args: ['cheat_code'], settings: { muted: false, volume: 0 } })
  const { cards, slot, music } = await renderedSounds(page)
  const loudestMusic = Math.max(...music.map(({ peak }) => peak))
  for (const { name, peak } of [...cards, ...slot, ...music]) expect.soft(peak, name).toBeGreaterThan(0.02)
  for (const { name, peak } of cards) expect.soft(peak, name).toBeLessThan(1)
  for (const { name, peak } of slot) expect.soft(peak + loudestMusic, name).toBeLessThan(1)
  const loudness = music.map((level) => level.loudness)
  expect(loudness).toEqual(loudness.toSorted((a, b) => a - b))
  expect(loudness.at(-1)).toBeLessThan(0.05)

  const tones = () => page.evaluate(() => window.tones)
  await listen(page)
  await spin(page)
  await expect.poll(tones).toBeGreaterThan(0)
  await goTo(page, 'Settings')
  const slider = page.getByRole('slider', { name: 'Music at the slot' })
  await slider.waitFor()
  const heard = await tones()
  await page.waitForFunction(() => window.audio.state === 'suspended')
  expect(await tones()).toBe(heard)

  await slider.fill('0')
  await expect.poll(() => app.read('settings').musicVolume).toBe(0)
  await goTo(page, 'Slots')
  await autoplay(page, { spins: '25' })
  await page.getByTestId('prompt').getByText('Autoplay is over').waitFor()
  expect(await tones()).toBe(heard)
})
