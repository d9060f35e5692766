// What a player can be sure of: the duel as it would go if the opponent saw each card before answering it.
// It uses whole numbers only, so every computer finds the same puzzles.
import { damage } from '../damage'
import { handOf, lowestCard, pairNumber, PAIRS, type Hand } from '../solver/hands'
import type { RoundState } from '../solver/round-matrix'

/** Added to what is stored, so that 0 can mean "not searched yet". No gain is as large. */
const OFFSET = 100
const searched = new Uint8Array(2 * PAIRS)

function gainOf(card: number, reply: number, attacking: boolean): number {
  return attacking ? damage(card, reply) : -damage(reply, card)
}

function sureGainWith(card: number, mine: Hand, theirs: Hand, attacking: boolean): number {
  let least = OFFSET
  for (let replies = theirs; replies !== 0; replies &= replies - 1) {
    const reply = lowestCard(replies)
    const later = sureGain(mine ^ (1 << card), theirs ^ (1 << reply), !attacking)
    least = Math.min(least, gainOf(card, reply, attacking) + later)
  }
  return least
}

function sureGain(mine: Hand, theirs: Hand, attacking: boolean): number {
  if (mine === 0) return 0
  const at = 2 * pairNumber(mine, theirs) + Number(attacking)
  if (searched[at] === 0) {
    let most = -OFFSET
    for (let cards = mine; cards !== 0; cards &= cards - 1) {
      most = Math.max(most, sureGainWith(lowestCard(cards), mine, theirs, attacking))
    }
    searched[at] = most + OFFSET
  }
  return searched[at] - OFFSET
}

/** The final lead that I can be sure of. */
export function sureLead({ mine, theirs, lead, attacking }: RoundState): number {
  return lead + sureGain(handOf(mine), handOf(theirs), attacking)
}

/** The same after each of my cards. */
export function sureLeads({ mine, theirs, lead, attacking }: RoundState): number[] {
  const [myHand, theirHand] = [handOf(mine), handOf(theirs)]
  return mine.map((card) => lead + sureGainWith(card, myHand, theirHand, attacking))
}

export function winningCards(state: RoundState): number[] {
  const leads = sureLeads(state)
  return state.mine.filter((_, index) => leads[index] > 0)
}

export function safestCard(state: RoundState): number {
  const leads = sureLeads(state)
  return state.mine[leads.indexOf(Math.max(...leads))]
}

export function afterRound(
  { mine, theirs, lead, attacking }: RoundState,
  card: number,
  reply: number,
): RoundState {
  return {
    mine: mine.filter((held) => held !== card),
    theirs: theirs.filter((held) => held !== reply),
    lead: lead + gainOf(card, reply, attacking),
    attacking: !attacking,
  }
}

/** The reply that leaves me the fewest winning cards, and then the smallest lead. So it refutes any wrong card. */
export function bestResistance(state: RoundState, card: number): number {
  const replies = state.theirs.map((reply) => {
    const next = afterRound(state, card, reply)
    return { reply, winners: winningCards(next).length, lead: sureLead(next) }
  })
  return replies.sort((a, b) => a.winners - b.winners || a.lead - b.lead)[0].reply
}
