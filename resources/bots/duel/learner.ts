// Learns the opponent's habits, and plays the card that does best against them.
//
// A habit is a place in the hand: "attacking with seven cards left, they mostly play the highest".
// Places mean the same from game to game, whichever cards happen to be left.

type Role = 'attack' | 'defend'
type State = { hand: number[]; opponentHand: number[]; role: Role; history: { theirs: number }[] }

const habits = new Map<string, number[]>()
let lastRound: { counts: number[]; opponentHand: number[] } | null = null

const damage = (attack: number, defence: number) => Math.max(0, attack - defence)

function mean(values: number[], weights: number[]): number {
  let sum = 0
  let total = 0
  values.forEach((value, place) => {
    sum += value * weights[place]
    total += weights[place]
  })
  return sum / total
}

export function move({ hand, opponentHand, role, history }: State): number {
  // The history shows what they played last round. An empty one means that a new duel has begun.
  const previous = history.at(-1)
  if (previous && lastRound) lastRound.counts[lastRound.opponentHand.indexOf(previous.theirs)]++

  // Every place starts at one, so at first any card is as likely as any other.
  const key = `${role} ${hand.length}`
  const counts = habits.get(key) ?? opponentHand.map(() => 1)
  habits.set(key, counts)
  lastRound = { counts, opponentHand }

  // A card is worth what it gains now, less what it might gain later: about half its number.
  const worth = hand.map((mine) => {
    const gains = opponentHand.map((theirs) =>
      role === 'attack' ? damage(mine, theirs) : -damage(theirs, mine),
    )
    return mean(gains, counts) - mine / 2
  })
  return hand[worth.indexOf(Math.max(...worth))]
}
