// The duel's certain wins, found by trying every line. It shares no code with the product.

const without = (hand, card) => hand.filter((held) => held !== card)

/** `lead` is their penalty points minus mine. */
export function after({ mine, theirs, lead, attacking }, card, reply) {
  return {
    mine: without(mine, card),
    theirs: without(theirs, reply),
    lead: attacking ? lead + Math.max(0, card - reply) : lead - Math.max(0, reply - card),
    attacking: !attacking,
  }
}

export function isWon(state) {
  return state.mine.length === 0 ? state.lead > 0 : state.mine.some((card) => wins(state, card))
}

function wins(state, card) {
  return state.theirs.every((reply) => isWon(after(state, card, reply)))
}

export const winners = (state) => state.mine.filter((card) => wins(state, card))

export function stateIn({ hands, penalties, attacker }, seat = 0) {
  const lead = penalties[1 - seat] - penalties[seat]
  return { mine: hands[seat], theirs: hands[1 - seat], lead, attacking: attacker === seat }
}
