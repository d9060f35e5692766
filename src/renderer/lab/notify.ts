import { announce, toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { lab, type Tab } from './lab.svelte'

/** Says that a run has ended: on screen too, unless its tab is in view. */
export function notifyDone(tab: Tab, text: string): void {
  const isWatched = navigation.screen === 'lab' && lab.tab === tab
  if (isWatched) announce(text)
  else toast(text)
}
