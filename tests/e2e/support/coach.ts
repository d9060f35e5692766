import { GAME_IDS } from '../../../src/shared/games'

/** For every player and game. The page is loaded again. */
export async function switchCoachesOn(app) {
  for (const { id } of (await app.call('app:state')).value.players.all) {
    for (const game of GAME_IDS) await app.call('players:prefer', { id, game, coach: true })
  }
  await app.page.reload()
}
