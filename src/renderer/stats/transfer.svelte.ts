import { tick } from 'svelte'
import { sum } from '../../shared/platform/collections'
import type { ImportMode, ImportPreview, ImportProblem, TransferProgress } from '../../shared/transfer/types'
import { reloadAppState } from '../app/app-state.svelte'
import { call, on } from '../app/bridge'
import { toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { t } from '../locales'

export interface RunningTransfer {
  kind: 'export' | 'inspect' | 'import'
  progress?: TransferProgress
}

/** Exports and imports belong to no screen, since the menu can change that. */
class Transfer {
  running = $state.raw<RunningTransfer | null>(null)
  /** The import that the player is being asked about. */
  preview = $state.raw<ImportPreview | null>(null)
  cancelling = $state(false)
  /** How many have been done. */
  imports = $state(0)
  #askedAt = navigation.screen

  /** Holds play and shows the progress of `work`, from its first report on. */
  async run<T>(kind: RunningTransfer['kind'], work: () => Promise<T>): Promise<T> {
    const stopListening = on('data:progress', (progress) => (this.running = { kind, progress }))
    try {
      return await work()
    } catch (error) {
      if (this.cancelling) toast(t.statsData.cancelled)
      throw error
    } finally {
      stopListening()
      this.running = null
      this.cancelling = false
      // The focus goes back to its button before any other dialog opens.
      await tick()
    }
  }

  async cancel(): Promise<void> {
    this.cancelling = true
    await call('job:cancel', { name: 'transfer' })
  }

  /** Has the player choose a file, and asks about it. Gives the reason if it cannot be imported. */
  async inspect(): Promise<ImportProblem | undefined> {
    this.#askedAt = navigation.screen
    const found = await this.run('inspect', () => call('data:inspect'))
    if ('problem' in found) return found.problem
    this.preview = found.preview
  }

  async decline(): Promise<void> {
    this.preview = null
    await call('data:decline')
  }

  async accept({ ticket, additions }: ImportPreview, mode: ImportMode): Promise<void> {
    // The question closes first, so that the focus has a button to return to.
    this.preview = null
    await tick()
    // No file dialog comes first, so play is held at once.
    this.running = { kind: 'import' }
    await this.run('import', async () => {
      await call('data:import', { ticket, mode })
      // A screen that the menu has opened meanwhile shows the old data.
      navigation.go(this.#askedAt)
      await reloadAppState()
      // The Lab keeps its machine while the player is elsewhere, so it has to ask for it again.
      const { lab } = await import('../lab/lab.svelte')
      lab.opened = false
      this.imports++
    })
    const added = additions.flatMap(({ goesTo, games }) => (goesTo === 'no-room' ? [] : Object.values(games)))
    toast(mode === 'add' ? t.statsData.added(sum(added)) : t.statsData.imported)
  }
}

export const transfer = new Transfer()
