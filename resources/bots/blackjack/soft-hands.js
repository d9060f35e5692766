// Rules of thumb: be bold while an ace protects you, and a little bolder against a strong card.

const STRONG = ['9', '10', 'J', 'Q', 'K', 'A']

function lowValue({ rank }) {
  return rank === 'A' ? 1 : Number(rank) || 10
}

export function move({ hand, points, opponentCard }) {
  // If the total is more than the cards add up to with aces low, an ace is counting 11.
  const soft = points > hand.reduce((sum, card) => sum + lowValue(card), 0)
  const standOn = (soft ? 18 : 15) + (STRONG.includes(opponentCard.rank) ? 1 : 0)
  return points < standOn ? 'hit' : 'stand'
}
