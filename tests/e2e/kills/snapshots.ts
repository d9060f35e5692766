// What the page shows, reported by the page itself as it changes, so that it is known up to the moment of a kill.

const PREFIX = 'snapshot:'

/** Runs in the page, so it is text: a compiler would add helpers of its own to a function. */
const WATCH = String.raw`{
  const all = (selector) => [...document.querySelectorAll('main ' + selector)]
  const figures = (text) => text.match(/\d[\d,.]*/g).map((figure) => Number(figure.replace(/[,.]/g, '')))

  const reels = () => ({
    spins: all('[aria-label^="Replay spin"]').map(({ ariaLabel }) => figures(ariaLabel)),
    betTooHigh: all('.slot-machine')[0].textContent.includes('Lower it'),
  })

  let games = 0
  let wasOver = false
  const table = () => {
    // A duel ends with a card of its own, and a blackjack round with both totals under the prompt.
    const totals = all('[data-testid=prompt] + small').find(({ textContent }) => / \d+ · /.test(textContent))
    const score = all('[aria-label=Result] .single .quiet')[0] ?? totals
    if (wasOver && !score) games++
    wasOver = Boolean(score)
    return {
      game: games,
      points: score ? figures(score.textContent) : null,
      moves: all('.rounds .spoken').flatMap(({ textContent }) => figures(textContent).slice(0, 2)),
      hand: all('[aria-busy=false] [data-testid=near-hand] .spoken')[0]?.textContent,
      keys: all('[aria-label^="Play "]').map((card) => card.getAttribute('aria-keyshortcuts')),
    }
  }

  let last
  const look = () => {
    const snapshot = all('.slot-machine')[0] ? reels() : all('[data-testid=prompt]')[0] && table()
    const text = snapshot && JSON.stringify({ ...snapshot, busy: all('[aria-busy=true]').length > 0 })
    if (text && text !== last) console.info('${PREFIX}' + (last = text))
  }
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
  look()
}`

/**
 * Gives a list that grows with each change on screen. At the reels a snapshot holds the `spins` listed, each as
 * number, bet and win. At a table it holds which `game` of this visit it is, a duel's `moves`, the player's
 * blackjack `hand`, and the `points` once the game is over.
 */
export async function recordSnapshots(page) {
  const snapshots = []
  page.on('console', (message) => {
    if (message.text().startsWith(PREFIX)) snapshots.push(JSON.parse(message.text().slice(PREFIX.length)))
  })
  await page.evaluate(WATCH)
  return snapshots
}
