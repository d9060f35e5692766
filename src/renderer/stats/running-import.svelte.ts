import { tick } from 'svelte'
import type { ImportProgress } from '../../shared/transfer/types'
import { reloadAppState } from '../app/app-state.svelte'
import { call, on } from '../app/bridge'
import { toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { t } from '../locales'

/** `progress` is null unless an import is under way. It belongs to no screen, since the menu can change that. */
export const runningImport = $state({ progress: null as ImportProgress | null })

export async function runImport(ticket: string): Promise<void> {
  const { screen } = navigation
  // The question closes first, so that the focus has a button to return to.
  await tick()
  runningImport.progress = { done: 0, total: 0 }
  const stopListening = on('data:importProgress', (progress) => (runningImport.progress = progress))
  try {
    await call('data:import', { ticket })
    // A screen that the menu opened meanwhile shows the old data.
    navigation.go(screen)
    await reloadAppState()
    // The Lab keeps its machine while the player is elsewhere, so it has to ask for it again.
    const { lab } = await import('../lab/lab.svelte')
    lab.opened = false
    toast(t.statsData.imported)
  } finally {
    stopListening()
    runningImport.progress = null
  }
}
