// A duel bot. It is asked for one card a round, and has 10 ms to choose. The state holds:
//
//   hand, opponentHand        the cards left, lowest first
//   role                      'attack' or 'defend'; the defender takes max(0, attack - defence) points
//   penalty, opponentPenalty  the points so far; whoever has fewer at the end wins
//   history                   the rounds so far, as { mine, theirs }
//
// As it stands, this bot plays any card, as Medium does, so a match between them is too close to call.
export function move(state) {
  const { hand, role } = state
  const anyCard = hand[Math.floor(Math.random() * hand.length)]
  if (role === 'attack') return anyCard

  // In defence a high card is mostly wasted, and a low one stops nothing.
  // Return the middle card here instead, hand[Math.floor(hand.length / 2)], and play a match.
  // Then ask which cards that leaves for attacking, and in what order.
  return anyCard
}

// Optional. Called after every duel. Variables outside the functions last for the whole match.
export function onResult({ outcome, points, opponentPoints, score }) {
  if (score.wins + score.draws + score.losses <= 5) console.log(outcome, points, 'to', opponentPoints)
}
