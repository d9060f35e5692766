import type { Language } from '../../shared/personas'
import { profile, type Profile } from '../../shared/stored/profile'
import type { Format } from '../storage/format'
import { profileFrom1 } from '../storage/migrations'
import type { StoredFile } from '../storage/stored-file'
import { newPlayer } from './players'
import { isLegal } from './transcripts'

export type ProfileFile = StoredFile<Profile>

const FIRST_PLAYER: Record<Language, string> = { en: 'Player', ru: 'Игрок' }

/** What a schema cannot see: that the ids lead somewhere, and that the saved games follow the rules. */
function isConsistent({ players, active }: Profile): boolean {
  const ids = new Set(players.map((player) => player.id))
  const tables = players.flatMap((player) => Object.entries(player.tables))
  return (
    ids.size === players.length &&
    ids.has(active) &&
    tables.every(
      ([tableId, { game, transcript, seats }]) =>
        (tableId === 'practice' || tableId === game) &&
        isLegal(game, transcript) &&
        seats.every(({ kind, id }) => kind !== 'person' || ids.has(id)),
    )
  )
}

export function profileFormat(language: Language): Format<Profile> {
  return {
    name: 'profile',
    migrations: { 1: (data) => profileFrom1(data, FIRST_PLAYER[language]) },
    schema: profile.refine(isConsistent),
    fresh() {
      const player = newPlayer(FIRST_PLAYER[language], 'pharaoh')
      return { players: [player], active: player.id, records: [], removed: [], botVersions: {} }
    },
  }
}
