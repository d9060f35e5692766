/* eslint-disable @typescript-eslint/explicit-function-return-type -- QuickJS is given this file as it is */

// The kind of work that bots do. It touches the common parts of QuickJS, and keeps the hottest ones busy.
class Counter extends Map {
  add(key) {
    return this.set(key, (this.get(key) ?? 0) + 1)
  }
}

function* countTo(end) {
  for (let number = 0; number < end; number++) yield number
}

function ways(cards, total) {
  if (total <= 0 || cards.length === 0) return total === 0 ? 1 : 0
  return ways(cards.slice(1), total - cards[0]) + ways(cards.slice(1), total)
}

function warmUp() {
  const table = { odds: [0.25, 0.5, 1], sum: ways([1, 2, 3, 4, 5, 6, 7], 12) }
  for (let step = 0; step < 2000; step++) table.sum += table.odds[step % 3] * Math.abs(step - table.sum / 1e6)

  const { cards } = JSON.parse(JSON.stringify({ cards: [...countTo(12)], role: 'attack', share: table.sum }))
  const counter = cards.reduce((sofar, card) => sofar.add(`${card % 3}`), new Counter())
  const weights = Float64Array.from(cards, (card) => Math.exp(card) / Math.sqrt(card + 1) ** Math.log(3))
  const text = Object.entries({ ...cards, counter: [...new Set(counter.values())], now: Date.now() }).join()
  cards.filter((card) => cards.includes(card + 1)).sort((a, b) => weights[b] - weights[a])
  try {
    throw new Error(
      text.replace(/(\d+),/g, '$1 ').split(' ')[0] + Math.max(...weights).toFixed(2) + 2n ** 70n,
    )
  } catch (error) {
    Promise.resolve(error.stack).then(String)
  }
}

// The value of this script, which the host calls.
// eslint-disable-next-line @typescript-eslint/no-unused-expressions
warmUp
