<!-- @component How far the running contest has got, and the way to stop it. -->
<script lang="ts">
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import { firstClickOnly } from '../ui/keys'
  import Meter from '../ui/Meter.svelte'
  import type { ContestInProgress } from './arena.svelte'

  const { running, onstop }: { running: ContestInProgress; onstop?(): void } = $props()
  const fraction = $derived(running.progress?.fraction ?? 0)
  /** A trial, or a contest that has not begun, has nothing to keep. */
  const keepsGames = $derived(running.trialOf === null && running.progress !== null)

  function stop(): Promise<unknown> {
    onstop?.()
    return keepsGames ? call('arena:stop') : call('job:cancel', { name: 'contest' })
  }
</script>

<div>
  <Meter share={fraction} colour="var(--gilt)" />
  <span role="progressbar" aria-label={t.arena.progress} aria-valuenow={Math.round(100 * fraction)}>
    {percent(fraction)}
  </span>
  <button class="button slim" onclick={firstClickOnly(stop)}>
    {keepsGames ? t.arena.stop : t.common.cancel}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3em auto;
    align-items: center;
    gap: 0.5rem;
    text-align: right;
  }
</style>
