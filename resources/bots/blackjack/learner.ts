// Learns when to stand from nothing but wins and losses.
//
// For each situation it keeps the average result of hitting and of standing. It mostly takes the better
// one, and sometimes tries the other, less often as the evidence grows. Give it a long match.

type Card = { rank: string; suit: string }
type Move = 'hit' | 'stand'
type Average = { mean: number; count: number }

const REWARDS = { win: 1, draw: 0, loss: -1 }
const situations = new Map<string, Record<Move, Average>>()
let choicesThisRound: Average[] = []

const lowValue = ({ rank }: Card) => (rank === 'A' ? 1 : Number(rank) || 10)

export function move(state: { hand: Card[]; points: number; opponentCard: Card }): Move {
  const { hand, points, opponentCard } = state
  if (points <= 11) return 'hit'

  // Fewer situations are learnt sooner, so the opponent's card counts only as high or low.
  const soft = points > hand.reduce((sum, card) => sum + lowValue(card), 0)
  const high = opponentCard.rank === 'A' || lowValue(opponentCard) >= 8
  const key = `${soft ? 'soft' : 'hard'} ${points} against a ${high ? 'high' : 'low'} card`
  const known = situations.get(key) ?? { hit: { mean: 0, count: 0 }, stand: { mean: 0, count: 0 } }
  situations.set(key, known)

  // A move that has seldom been tried gets the benefit of the doubt.
  const tries = known.hit.count + known.stand.count
  const hope = ({ mean, count }: Average) => mean + Math.sqrt(Math.log(tries + 2) / (count + 0.01))
  const choice = hope(known.hit) > hope(known.stand) ? 'hit' : 'stand'
  choicesThisRound.push(known[choice])
  return choice
}

export function onResult(result: { outcome: keyof typeof REWARDS; score: Record<string, number> }) {
  for (const average of choicesThisRound) {
    average.mean += (REWARDS[result.outcome] - average.mean) / ++average.count
  }
  choicesThisRound = []

  const { wins, draws, losses } = result.score
  if ((wins + draws + losses) % 50_000 === 0) {
    const hits = [...situations].filter(([, { hit, stand }]) => hit.mean > stand.mean).map(([key]) => key)
    console.log('Now hits on:', hits.sort().join(', '))
  }
}
