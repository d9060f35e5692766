import type { Persona } from '../../shared/personas'

/** The god who plays at each level, in every game. A bot adds the line on how it plays. */
export const GODS = {
  easy: { face: 'sobek', name: { en: 'Sobek', ru: 'Себек' }, level: { en: 'Easy', ru: 'Лёгкий' } },
  medium: { face: 'bastet', name: { en: 'Bastet', ru: 'Бастет' }, level: { en: 'Medium', ru: 'Средний' } },
  hard: { face: 'anubis', name: { en: 'Anubis', ru: 'Анубис' }, level: { en: 'Hard', ru: 'Сложный' } },
  expert: { face: 'thoth', name: { en: 'Thoth', ru: 'Тот' }, level: { en: 'Expert', ru: 'Эксперт' } },
} as const satisfies Record<string, Omit<Persona, 'style'>>
