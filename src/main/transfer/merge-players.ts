// Adds a file's players, and their games, to those here.
import { isDeepStrictEqual } from 'node:util'
import { GAME_IDS } from '../../shared/games'
import { recordOf, sumBy } from '../../shared/platform/collections'
import { distinctNames, sameName } from '../../shared/players/names'
import type { Player, Profile } from '../../shared/players/profile-schema'
import { MAX_PLAYERS, type PlayerSummary } from '../../shared/players/types'
import type { Addition } from '../../shared/transfer/types'
import type { PartFiles } from '../archive/part-files'
import type { LongTask } from '../platform/long-task'
import { occupantsOf } from '../players/occupants'
import { forgetUnmentioned } from '../players/players'
import { HistoryMerge } from './merge-history'

type Target = Player | 'new' | 'no-room'

/** Who gets each of the file's players' games: the one with their id, or else the one with their name. */
function targetsOf(here: Profile, file: Profile): Target[] {
  const unclaimed = here.players.filter(({ id }) => !file.players.some((player) => player.id === id))
  let room = MAX_PLAYERS - here.players.length
  return file.players.map(
    ({ id, name }) =>
      here.players.find((player) => player.id === id) ??
      unclaimed.find((player) => sameName(player.name, name)) ??
      (room-- > 0 ? 'new' : 'no-room'),
  )
}

function mergesOf(files: PartFiles, here: Player, file: Player): HistoryMerge[] {
  return GAME_IDS.map((game) => new HistoryMerge(files, game, { here, file }, here.id === file.id))
}

function summaryOf({ id, name, face }: Player): PlayerSummary {
  return { id, name, face }
}

async function additionOf(
  files: PartFiles,
  player: Player,
  target: Target,
  task: LongTask,
): Promise<Addition> {
  if (typeof target === 'string') {
    const games = recordOf(GAME_IDS, (game) => player.totals[game].figures.all.form.count)
    return {
      player: summaryOf(player),
      goesTo: target,
      games,
      historyOnly: 0,
      totalsOnly: 0,
      spinsLeft: false,
    }
  }
  const found = await Promise.all(mergesOf(files, target, player).map((merge) => merge.compare(task)))
  const [own, theirs] = [target.wallet, player.wallet]
  return {
    player: summaryOf(player),
    goesTo: summaryOf(target),
    games: recordOf(GAME_IDS, (_, index) => found[index].games),
    historyOnly: sumBy(found, ({ historyOnly }) => historyOnly),
    totalsOnly: sumBy(found, ({ totalsOnly }) => totalsOnly),
    spinsLeft: own.spins > 0 && theirs.spins > 0 && !isDeepStrictEqual(own.recent, theirs.recent),
  }
}

export async function previewAdditions(
  files: PartFiles,
  here: Profile,
  file: Profile,
  task: LongTask,
): Promise<Addition[]> {
  const additions: Addition[] = []
  for (const [index, target] of targetsOf(here, file).entries()) {
    additions.push(await additionOf(files, file.players[index], target, task))
  }
  return additions
}

/** A wallet, puzzles and habits cannot be added up, so the file's are taken only where there are none. */
function takeWhatIsUnplayed(here: Player, file: Player): void {
  if (here.wallet.spins === 0 && file.wallet.spins > 0) here.wallet = file.wallet
  for (const game of GAME_IDS) {
    const [own, theirs] = [here, file].map(({ puzzles }) => puzzles?.[game])
    const isUnplayed = !own || own.tried + own.days.length === 0
    if (theirs && isUnplayed) here.puzzles = { ...here.puzzles, [game]: theirs }
    if (file.habits[game] && !here.habits[game]) here.habits = { ...here.habits, [game]: file.habits[game] }
  }
}

/** Changes both profiles, so give it copies. The file's bots must have their ids here already. */
export async function addPlayers(
  files: PartFiles,
  here: Profile,
  file: Profile,
  comparing: LongTask,
  writing: LongTask,
): Promise<void> {
  const targets = targetsOf(here, file)
  const idsHere = new Map(
    file.players.map(({ id }, index) => [id, typeof targets[index] === 'string' ? id : targets[index].id]),
  )
  for (const occupant of new Set(GAME_IDS.flatMap((game) => occupantsOf(file, game)))) {
    if (occupant.kind === 'person') occupant.id = idsHere.get(occupant.id) ?? occupant.id
  }

  const added = file.players.filter((_, index) => targets[index] === 'new')
  const names = distinctNames(
    [...here.players, ...added].map(({ name }) => name),
    here.players[0].name,
  )
  for (const player of added)
    here.players.push({ ...player, name: names[here.players.length], tables: {}, setups: {} })

  for (const [index, target] of targets.entries()) {
    if (typeof target === 'string') continue
    takeWhatIsUnplayed(target, file.players[index])
    for (const merge of mergesOf(files, target, file.players[index]))
      await merge.apply(here.players, comparing, writing)
  }
  const absent = [...file.removed, ...file.players, ...here.removed].filter(
    ({ id }) => !here.players.some((player) => player.id === id),
  )
  here.removed = [...new Map(absent.map(({ id, name }) => [id, { id, name }])).values()]
  forgetUnmentioned(here)
  here.botVersions = { ...here.botVersions, ...file.botVersions }
}
