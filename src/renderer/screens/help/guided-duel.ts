import { call } from '../../app/bridge'
import { house } from '../../app/house.svelte'
import { navigation } from '../../app/navigation.svelte'

/** It is played at the practice table, so it touches no statistics and no game in progress. */
export async function startGuidedDuel(): Promise<void> {
  await call('table:practise', {
    game: 'duel',
    seats: [
      { kind: 'person', id: house.players.active },
      { kind: 'bot', id: 'easy' },
    ],
    transcript: { deal: null, first: 0, moves: [] },
  })
  navigation.go('duel')
  navigation.open({ to: 'practice', guided: true })
}
