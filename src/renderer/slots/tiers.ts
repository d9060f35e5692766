/** From the least to the greatest. `from` is in bets. */
export const TIERS = [
  { name: 'big', from: 10, colour: '#ffcf5e' },
  { name: 'mega', from: 25, colour: '#35e0c8' },
  { name: 'epic', from: 100, colour: '#c07bff' },
  { name: 'divine', from: 500, colour: '#ff5a4a' },
] as const

export type Tier = (typeof TIERS)[number]

/** A win that only returns the bet, or less, is shown plainly. */
export function isCelebrated(win: number, bet: number): boolean {
  return win > bet
}

export function tiersReached(win: number, bet: number): Tier[] {
  return TIERS.filter(({ from }) => win >= from * bet)
}
