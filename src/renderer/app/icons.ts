import type { Component } from 'svelte'
import Cog from '~icons/game-icons/cog'
import Pyramids from '~icons/game-icons/egyptian-pyramids'
import Histogram from '~icons/game-icons/histogram'
import Jigsaw from '~icons/game-icons/jigsaw-piece'
import Golem from '~icons/game-icons/robot-golem'
import Flask from '~icons/game-icons/round-bottom-flask'
import type { ScreenId } from '../../shared/app/screens'
import { GAME_UIS } from '../games'
import { isCardGame } from './app-state.svelte'

const ICONS = { puzzles: Jigsaw, slots: Pyramids, arena: Golem, lab: Flask, stats: Histogram, settings: Cog }

export function iconOf(screen: ScreenId): Component {
  return isCardGame(screen) ? GAME_UIS[screen].icon : ICONS[screen]
}
