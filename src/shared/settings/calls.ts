import * as z from 'zod'
import { takes } from '../platform/call'
import { settingsFields, type Settings } from './schema'

export const settingsCalls = {
  'settings:change': takes(
    z.object(settingsFields).omit({ window: true, dialogFolder: true, sharedPreferences: true }).partial()
      .shape,
  ).gives<Settings>(),
}
