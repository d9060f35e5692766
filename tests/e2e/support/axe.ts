import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

export async function expectAccessible(page) {
  // Outside legacy mode axe opens a second page, which Electron cannot give it.
  const axe = new AxeBuilder({ page }).setLegacyMode(true).options({ resultTypes: ['violations'] })
  const { violations } = await axe.analyze()
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([])
}
