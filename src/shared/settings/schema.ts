import * as z from 'zod'
import { GAME_IDS } from '../games'
import { LANGUAGES, type Language } from '../languages'
import { preferences } from '../players/preferences-schema'

export const settingsFields = {
  language: z.enum(LANGUAGES),
  speed: z.enum(['slow', 'normal', 'fast', 'instant']),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  /** Whether the ladder's gods say their lines. */
  godLines: z.boolean(),
  /** Where the app opens. */
  lastGame: z.enum([...GAME_IDS, 'slots', 'practice']),
  /** Whether the first-run welcome has been seen. */
  welcomed: z.boolean(),
  window: z.object({ width: z.int().min(960), height: z.int().min(600), maximized: z.boolean() }),
  /** Where the last file was opened or saved. */
  dialogFolder: z.string().optional(),
  /** From format 1, until they have moved to a player. */
  sharedPreferences: preferences.optional(),
}

export type Settings = z.infer<z.ZodObject<typeof settingsFields>>

export function defaultSettings(language: Language): Settings {
  return {
    language,
    speed: 'normal',
    volume: 0.6,
    muted: false,
    godLines: true,
    lastGame: GAME_IDS[0],
    welcomed: false,
    window: { width: 1280, height: 800, maximized: false },
  }
}

/** A setting that is missing or bad falls back to its default, alone. */
export function settingsSchema(defaults: Settings): z.ZodType<Settings> {
  const fields = Object.entries(settingsFields).map(([key, field]: [string, z.ZodType]) => [
    key,
    field.catch(defaults[key as keyof Settings]),
  ])
  return z.object(Object.fromEntries(fields)) as z.ZodType as z.ZodType<Settings>
}
