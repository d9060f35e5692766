// Attacks with the ends of its hand, and defends with the middle.
//
// Low cards must go somewhere, and in attack they cost nothing. A coin decides which end comes next,
// so the defender cannot tell a feint from a real blow.

export function move({ hand, role }) {
  if (role === 'defend') return hand[Math.floor(hand.length / 2)]
  return Math.random() < 0.5 ? hand[0] : hand.at(-1)
}
