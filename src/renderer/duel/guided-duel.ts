import { appState } from '../app/app-state.svelte'
import { practice } from '../table/practice.svelte'

/** It is played at the practice table, so it touches no statistics and no game in progress. */
export function startGuidedDuel(): Promise<void> {
  return practice.start({
    game: 'duel',
    seats: [
      { kind: 'person', id: appState.players.active },
      { kind: 'bot', id: 'easy' },
    ],
    transcript: { deal: null, first: 0, moves: [] },
    guided: true,
  })
}
