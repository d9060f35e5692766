import type { Attachment } from 'svelte/attachments'
import type { HistoryFilter } from '../../shared/stats/calls'
import type { Scope } from '../../shared/stats/categories'
import type { Period } from '../../shared/stats/periods'
import type { HistoryEntry, StatsPart } from '../../shared/stats/types'
import { appState, GAME_IDS } from '../app/app-state.svelte'
import { navigation } from '../app/navigation.svelte'
import { latest } from '../ui/latest.svelte'
import { transfer } from './transfer.svelte'

export const STATS_PARTS: StatsPart[] = [...GAME_IDS, 'slots']

export type Tab = 'overview' | StatsPart | 'history' | 'data'

/** What has been chosen in Stats, kept so that it is the same on coming back from a replay. */
class StatsState {
  tab = $state<Tab>('overview')
  period = $state<Period>('all')
  scope = $state<Scope>('all')
  filter = $state.raw<HistoryFilter>({})
  /** The history's first row on screen, which may be a fraction, and the one that the keys act on. */
  place = $state({ top: 0, active: 0 })
  resets = $state(0)
  /** How often pending reviews have come in. */
  reviews = $state(0)
  /** Names the control that is to take the focus when it next appears, as one that opened a game does. */
  opener: string | null = null

  setFilter(filter: HistoryFilter): void {
    this.filter = filter
    this.place = { top: 0, active: 0 }
  }
}

export const statsState = new StatsState()

$effect.root(() => {
  // A filter was chosen for one history, and may name an opponent that another lacks.
  const player = $derived(appState.players.active)
  $effect(() => {
    void [player, statsState.resets, transfer.imports]
    statsState.setFilter({})
  })
  // Each visit starts at the overview.
  $effect(() => {
    if (navigation.screen === 'stats') return
    Object.assign(statsState, { tab: 'overview', opener: null })
    statsState.setFilter({})
  })
})

/** Like `latest`, and asks again whenever the player's games may have changed. */
export function upToDate<T>(ask: () => Promise<T>): { readonly current: T | undefined } {
  return latest(() => {
    void [appState.players, statsState.resets, statsState.reviews]
    return ask()
  })
}

/** The figures of the chosen period. Those of the last one stay, and say which they are, until the new ones come. */
export function forPeriod<T>(ask: (period: Period) => Promise<T>): {
  readonly current: { period: Period; figures: T } | undefined
} {
  return upToDate(async () => {
    const { period } = statsState
    return { period, figures: await ask(period) }
  })
}

/** Opens the history under a filter, and gives its list the focus. */
export function showHistory(filter: HistoryFilter): void {
  statsState.setFilter(filter)
  Object.assign(statsState, { tab: 'history', opener: 'history' })
}

export function openGame(entry: HistoryEntry, opener: string): void {
  statsState.opener = opener
  navigation.open({ to: 'replay', past: entry })
}

/** Takes the focus on coming back from the game that `openGame` opened under this name. */
export function focusOnReturn(opener: string): Attachment<HTMLElement> {
  return (control) => {
    if (statsState.opener !== opener) return
    const frame = requestAnimationFrame(() => {
      statsState.opener = null
      control.focus()
    })
    return () => cancelAnimationFrame(frame)
  }
}
