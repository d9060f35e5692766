/** Restarts the app with these cards on top of the deck in play. The first four go round from the opener. */
export async function stackDeck(app, top) {
  await app.kill()
  const profile = app.read('profile')
  const { transcript } = profile.players[0].tables.blackjack
  const rest = Array.from({ length: 52 }, (_, card) => card).filter((card) => !top.includes(card))
  transcript.deal = [...top, ...rest].slice(0, transcript.deal.length)
  app.write('profile', profile)
  return app.launch()
}

/** The number of a club, by its rank. The same rank in diamonds is 13 more. */
export const club = (rank) => 'A23456789TJQK'.indexOf(rank)
