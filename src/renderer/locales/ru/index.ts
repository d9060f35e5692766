import type { Messages } from '../en'
import { arena } from './arena'
import { arenaReference } from './arena-reference'
import { blackjack } from './blackjack'
import { blackjackLeaks } from './blackjack-leaks'
import { common } from './common'
import { duel } from './duel'
import { duelCoach } from './duel-coach'
import { duelLeaks } from './duel-leaks'
import { duelReview } from './duel-review'
import { duelTells } from './duel-tells'
import { faults } from './faults'
import { help } from './help'
import { hotseat } from './hotseat'
import { lab } from './lab'
import { labPaste } from './lab-paste'
import { labProblems } from './lab-problems'
import { labSessions } from './lab-sessions'
import { labSimulator } from './lab-simulator'
import { ladder } from './ladder'
import { playOut } from './play-out'
import { players } from './players'
import { puzzles } from './puzzles'
import { report } from './report'
import { settings } from './settings'
import { slots } from './slots'
import { slotsJumps, slotsOutlook } from './slots-extras'
import { stats } from './stats'
import { statsData } from './stats-data'
import { statsHistory } from './stats-history'
import { statsOverview } from './stats-overview'
import { statsSlots } from './stats-slots'
import { system } from './system'
import { table } from './table'
import { workshop } from './workshop'

export const messages: Messages = {
  arena,
  arenaReference,
  blackjack,
  blackjackLeaks,
  common,
  duel,
  duelCoach,
  duelLeaks,
  duelReview,
  duelTells,
  faults,
  help,
  hotseat,
  lab,
  labPaste,
  labProblems,
  labSessions,
  labSimulator,
  ladder,
  playOut,
  players,
  puzzles,
  report,
  settings,
  slots,
  slotsJumps,
  slotsOutlook,
  stats,
  statsData,
  statsHistory,
  statsOverview,
  statsSlots,
  system,
  table,
  workshop,
}
