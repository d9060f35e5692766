import type { Component } from 'svelte'
import CardAce from '~icons/game-icons/card-ace-spades'
import Cog from '~icons/game-icons/cog'
import Swords from '~icons/game-icons/crossed-swords'
import Pyramids from '~icons/game-icons/egyptian-pyramids'
import Histogram from '~icons/game-icons/histogram'
import Golem from '~icons/game-icons/robot-golem'
import Flask from '~icons/game-icons/round-bottom-flask'
import type { Place } from '../../shared/places'
import DuelScreen from '../screens/duel/DuelScreen.svelte'

interface Screen {
  icon: Component
  load(): Promise<{ default: Component }>
}

/** The app opens at the duel. Every other screen is loaded when it is first wanted. */
export const SCREENS: Record<Place, Screen> = {
  duel: { icon: Swords, load: async () => ({ default: DuelScreen }) },
  blackjack: { icon: CardAce, load: () => import('../screens/blackjack/BlackjackScreen.svelte') },
  slots: { icon: Pyramids, load: () => import('../screens/slots/SlotsScreen.svelte') },
  arena: { icon: Golem, load: () => import('../screens/arena/ArenaScreen.svelte') },
  lab: { icon: Flask, load: () => import('../screens/lab/LabScreen.svelte') },
  stats: { icon: Histogram, load: () => import('../screens/stats/StatsScreen.svelte') },
  settings: { icon: Cog, load: () => import('../screens/settings/SettingsScreen.svelte') },
}
