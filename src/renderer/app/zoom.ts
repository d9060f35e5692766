import { ZOOMS, type Zoom, type ZoomStep } from '../../shared/app/window'
import { t } from '../locales'
import { percent } from '../locales/format'
import { appState, changeSettings } from './app-state.svelte'
import { toast } from './messages.svelte'

/** The zoom on screen, which is less than the chosen one while the window has no room for that. */
export function shownZoom(): number {
  return Math.min(appState.settings.zoom, appState.largestZoom)
}

function zoomAfter(step: ZoomStep): Zoom {
  const shown = shownZoom()
  if (step === 'resetZoom') return 1
  if (step === 'zoomOut') return ZOOMS.findLast((zoom) => zoom < shown) ?? ZOOMS[0]
  const larger = shown < appState.largestZoom ? ZOOMS.find((zoom) => zoom > shown) : undefined
  return larger ?? appState.settings.zoom
}

async function takeStep(step: ZoomStep): Promise<void> {
  const zoom = zoomAfter(step)
  const isFull = step === 'zoomIn' && zoom >= appState.largestZoom
  await changeSettings({ zoom })
  toast((isFull ? t.settings.sizeLimit : t.settings.sizeNow)(percent(shownZoom())))
}

let lastStep = Promise.resolve()

/** Each step goes on from the one before, so they are taken in turn. */
export function stepZoom(step: ZoomStep): void {
  const take = (): Promise<void> => takeStep(step)
  lastStep = lastStep.then(take, take)
}
