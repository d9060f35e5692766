import type { LineSymbol, Prize } from './faces'
import type { Machine } from './machine'
import type { Trigger } from './spin'

/** How often something happens at least once in a game, and the share of the bet that it returns. */
export interface Share {
  chance: number
  rtp: number
}

/** The exact odds at one bet. A game is a spin and the Hold & Win that it starts. Shares are fractions. */
export interface Odds {
  /** In hundredths. */
  bet: number
  /** `lineRtp + featureRtp`. */
  rtp: number
  lineRtp: number
  featureRtp: number
  hitRate: number
  featureChance: number
  /** The mean number of respins in a Hold & Win, and its mean win in bets. Both are 0 if it never starts. */
  featureRespins: number
  featureWin: number
  /** The standard deviation of a game's win, in bets. */
  sd: number
  /** These add up to `lineRtp`. */
  symbolRtp: Record<LineSymbol, number>
  /** This and the prizes' RTP add up to `featureRtp`. */
  coinRtp: number
  prizes: Record<Prize, Share>
  /** These add up to `featureChance` and `featureRtp`. */
  triggers: Record<Trigger, Share>
}

/** Why no chest chance gives a bet the target. `least` and `most` are its RTP at a chance of 0 and of 1. */
export interface Imbalance {
  /** In hundredths. */
  bet: number
  /** `no-chest`: no grid that could open the chest ever lands. */
  reason: 'pays-too-much' | 'pays-too-little' | 'no-chest'
  least: number
  most: number
}

export type BalanceResult = { ok: true; machine: Machine } | { ok: false; imbalances: Imbalance[] }

/** The half-width, in standard errors, of the range that holds each share of a normal distribution. */
export const HALF_WIDTHS = { 0.95: 1.959963984540054, 0.99: 2.5758293035489 }
export type Confidence = keyof typeof HALF_WIDTHS

/** Where the RTP of a run of spins ends, in `confidence` of all runs. It is rough for a short run, which is skewed. */
export function rtpRange(
  { rtp, sd }: Pick<Odds, 'rtp' | 'sd'>,
  spins: number,
  confidence: Confidence = 0.95,
): { low: number; high: number } {
  const margin = (HALF_WIDTHS[confidence] * sd) / Math.sqrt(spins)
  return { low: Math.max(0, rtp - margin), high: rtp + margin }
}

/** The normal approximation holds only if the rarest prize is expected at least this many times. */
const ENOUGH_PRIZES = 3
/** In standard errors. About 1 run in 20 ends between the 95% range and this, and 1 in 370 further out. */
const JUST_OUTSIDE = 3

/** Whether a run is too short for `rtpRange` to be more than a guide. */
export function isShortRun({ prizes }: Pick<Odds, 'prizes'>, spins: number): boolean {
  return Object.values(prizes).some(({ chance, rtp }) => rtp > 0 && chance * spins < ENOUGH_PRIZES)
}

/** Where a run ended against the 95% range. A short run that ends outside it is not rated, since the range is unreliable. */
export type RunVerdict = 'inside' | 'just-outside' | 'far-outside' | 'short-run'

/** `errors` is the run's distance from the exact RTP, in standard errors. `exact.sd` must be above 0. */
export function judgeRun(
  exact: Pick<Odds, 'rtp' | 'sd' | 'prizes'>,
  { rtp, spins }: { rtp: number; spins: number },
): { verdict: RunVerdict; errors: number } {
  const errors = (Math.abs(rtp - exact.rtp) * Math.sqrt(spins)) / exact.sd
  if (errors <= HALF_WIDTHS[0.95]) return { verdict: 'inside', errors }
  if (isShortRun(exact, spins)) return { verdict: 'short-run', errors }
  return { verdict: errors <= JUST_OUTSIDE ? 'just-outside' : 'far-outside', errors }
}
