// A duel bot. It has 10 ms to choose each card. The defender takes
// max(0, attack - defence) points, and fewer points win.
//
//   hand, opponentHand        the cards left, lowest first
//   role                      'attack' or 'defend'
//   penalty, opponentPenalty  the points so far
//   history                   the rounds so far, as { mine, theirs }
//
// As it stands, this bot plays any card, as Medium does, so a match
// between them is too close to call.
export function move(state) {
  const { hand, role } = state
  const anyCard = hand[Math.floor(Math.random() * hand.length)]
  if (role === 'attack') return anyCard

  // In defence a high card is mostly wasted, and a low one stops
  // nothing. Return the middle card here instead, and play a match:
  // hand[Math.floor(hand.length / 2)]
  // Which cards does that leave for attacking, and in what order?
  return anyCard
}

// Optional. Called after every duel. Variables outside the
// functions last for the whole match.
export function onResult({ outcome, points, opponentPoints, score }) {
  const played = score.wins + score.draws + score.losses
  if (played <= 5) console.log(outcome, points, 'to', opponentPoints)
}
