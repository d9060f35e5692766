// Stands in for the preload. It is loaded before each file of page tests, since the page asks for its state on import.
import { afterEach } from 'vitest'
import { summariseGame } from '../../src/main/table/opponents'
import { GAME_IDS } from '../../src/shared/games'
import { recordOf } from '../../src/shared/platform/collections'
import { Refusal } from '../../src/shared/platform/refusal'
import { defaultSettings } from '../../src/shared/settings/schema'

const PLAYER = { id: 'a'.repeat(12), name: 'Ann', face: 'queen', preferences: {} }
const APP_STATE = {
  settings: { ...defaultSettings('en'), muted: true },
  players: { all: [PLAYER], removed: [], active: PLAYER.id },
  games: recordOf(GAME_IDS, summariseGame),
  practiceGame: null,
  notices: [],
  largestZoom: 1.25,
  startScreen: null,
}

let handlers = {}

/** Has the page's calls answered by these functions until the test ends. One may throw a `Refusal`. */
export function answerCalls(more) {
  handlers = { ...handlers, ...more }
}

afterEach(() => void (handlers = {}))

window.parlour = {
  async call(name, input) {
    if (name === 'app:state') return { ok: true, value: structuredClone(APP_STATE) }
    try {
      return { ok: true, value: structuredClone(await handlers[name](structuredClone(input))) }
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, refusal: error.code }
      throw error
    }
  },
  on: () => () => {},
}
// happy-dom runs no animations.
document.getAnimations = () => []
