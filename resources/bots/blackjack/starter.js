// A blackjack bot. It has 10 ms for each decision, and is told:
//
//   state.hand          your cards, as { rank: 'A', suit: 'spades' }
//   state.points        their best total
//   state.opponentCard  the one card of theirs that you can see
//
// As it stands, this bot is too timid, and loses to Medium, who
// stands on 15. Raise STAND_ON and play a match. How high can you
// go before busts cost more than they win?
const STAND_ON = 13

export function move(state) {
  // Two ideas for later:
  // - While an ace counts 11, one more card cannot bust you.
  // - An opponent who shows a ten or an ace probably ends higher
  //   than one who shows a five.
  return state.points < STAND_ON ? 'hit' : 'stand'
}

// Optional. Called after every round. Variables outside the
// functions last for the whole match.
export function onResult({ outcome, points, opponentPoints, score }) {
  const played = score.wins + score.draws + score.losses
  if (played <= 5) console.log(outcome, points, 'to', opponentPoints)
}
