/** Settings that leave the first player's bot as a newcomer has it. */
export const NEWCOMER = { sharedPreferences: undefined }

/** Eleven rounds, in which the player blocks every attack and ends with three hits of 9. */
const MOVES = [0, 9, 3, 3, 1, 10, 4, 4, 2, 11, 6, 6, 9, 0, 7, 7, 10, 1, 8, 8, 11, 2]

/** Restarts the app at the last round of a duel that the player, who holds a 5, has won by 27 points. */
export async function nearlyWon(app, level) {
  const seats = [
    { kind: 'person', id: (await app.call('players:list')).value.active },
    { kind: 'bot', id: level },
  ]
  await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
  await app.kill()
  const profile = app.read('profile')
  profile.players[0].tables.duel.transcript.moves = MOVES
  app.write('profile', profile)
  return app.launch()
}
