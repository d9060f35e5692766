/* eslint-disable @typescript-eslint/explicit-function-return-type -- QuickJS is given this file as it is */

// V8 compiles each part of QuickJS when it is first used. This uses the common parts, so that no bot pays for it.
class Tally extends Map {
  add(key) {
    return this.set(key, (this.get(key) ?? 0) + 1)
  }
}

function* countTo(end) {
  for (let number = 0; number < end; number++) yield number
}

for (const round of countTo(20)) {
  const { cards } = JSON.parse(JSON.stringify({ cards: [...countTo(12)], role: 'attack', share: round / 7 }))
  const tally = cards.reduce((sofar, card) => sofar.add(`${card % 3}`), new Tally())
  const weights = Float64Array.from(cards, (card) => Math.exp(card) / Math.sqrt(card + 1) ** Math.log(3))
  const text = Object.entries({ ...cards, tally: [...new Set(tally.values())], now: Date.now() }).join()
  cards.filter((card) => cards.includes(card + 1)).sort((a, b) => weights[b] - weights[a])
  try {
    throw new Error(
      text.replace(/(\d+),/g, '$1 ').split(' ')[0] + Math.max(...weights).toFixed(2) + 2n ** 70n,
    )
  } catch (error) {
    Promise.resolve(error.stack).then(String)
  }
}
