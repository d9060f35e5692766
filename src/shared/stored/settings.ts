import * as z from 'zod'
import { LANGUAGES, type Language } from '../personas'
import { RESUMABLE } from '../places'

export const settingsFields = {
  language: z.enum(LANGUAGES),
  speed: z.enum(['slow', 'normal', 'fast', 'instant']),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  /** The bot that set-up offers. */
  duelBot: z.string().max(64),
  blackjackBot: z.string().max(64),
  /** Of the bot whose strength can be set. */
  strength: z.number().min(0).max(1),
  duelCoach: z.boolean(),
  blackjackCoach: z.boolean(),
  lastGame: z.enum(RESUMABLE),
  /** Whether the first-run welcome has been seen. */
  welcomed: z.boolean(),
  window: z.object({ width: z.int().min(960), height: z.int().min(600), maximized: z.boolean() }),
}

export type Settings = z.infer<z.ZodObject<typeof settingsFields>>

export function defaultSettings(language: Language): Settings {
  return {
    language,
    speed: 'normal',
    volume: 0.6,
    muted: false,
    duelBot: 'easy',
    blackjackBot: 'easy',
    strength: 0.5,
    duelCoach: false,
    blackjackCoach: false,
    lastGame: 'duel',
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
