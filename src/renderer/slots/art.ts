import type { Component } from 'svelte'
import Amethyst from '~icons/game-icons/amethyst'
import Amphora from '~icons/game-icons/amphora'
import Emerald from '~icons/game-icons/emerald'
import Eye from '~icons/game-icons/eye-of-horus'
import Scarab from '~icons/game-icons/gold-scarab'
import Pyramid from '~icons/game-icons/great-pyramid'
import Horus from '~icons/game-icons/horus'
import Rupee from '~icons/game-icons/rupee'
import Sun from '~icons/game-icons/sun'
import Topaz from '~icons/game-icons/topaz'
import Wings from '~icons/game-icons/winged-emblem'
import type { Face } from '../../shared/slots/faces'

interface Art {
  picture: Component
  /** Light, full and dark. */
  colours: [string, string, string]
}

const GOLD: Art['colours'] = ['var(--gold-light)', 'var(--gold)', 'var(--gold-dark)']

export const ART: Record<Face, Art> = {
  RED_STONE: { picture: Rupee, colours: ['#ffb3ab', '#f0434f', '#9c1230'] },
  GREEN_STONE: { picture: Emerald, colours: ['#b5f8cf', '#2fc774', '#0d7343'] },
  PURPLE_STONE: { picture: Amethyst, colours: ['#ecd0ff', '#a862ee', '#5d27a6'] },
  ORANGE_STONE: { picture: Topaz, colours: ['#ffe0a3', '#ff9326', '#bd4d08'] },
  JUG: { picture: Amphora, colours: ['#ffd6b0', '#dd8b55', '#8f4722'] },
  EYE: { picture: Eye, colours: ['#d5f8ff', '#4fcbe8', '#1f84bd'] },
  PYRAMID: { picture: Pyramid, colours: GOLD },
  WINGS: { picture: Wings, colours: ['#ffffff', '#b5d8ff', '#5d86e8'] },
  WILD: { picture: Scarab, colours: GOLD },
  MINI: { picture: Sun, colours: ['#a8f5c6', '#23a862', '#0a4a2b'] },
  MINOR: { picture: Sun, colours: ['#b8e6ff', '#2b8fd6', '#0e3a6e'] },
  MAJOR: { picture: Sun, colours: ['#e3c7ff', '#9250dc', '#3d1775'] },
  GRAND: { picture: Sun, colours: ['#ffc0b5', '#dc3a3f', '#6e0c1e'] },
  BONUS: { picture: Sun, colours: GOLD },
  RA: { picture: Horus, colours: ['#2c4bb0', '#16286b', '#0b1440'] },
}

const RAY_COUNT = 20

const rayCorners = Array.from({ length: 2 * RAY_COUNT }, (_, corner) => {
  const [angle, radius] = [(corner * Math.PI) / RAY_COUNT, corner % 2 ? 41 : 50]
  return `${50 + radius * Math.sin(angle)}% ${50 + radius * Math.cos(angle)}%`
})

/** The outline of the sun behind Ra. */
export const RAYS = `polygon(${rayCorners.join()})`
