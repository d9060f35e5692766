<!-- @component How far the running contest has got, and the way to stop it. -->
<script lang="ts">
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import { firstClickOnly } from '../ui/keys'
  import Meter from '../ui/Meter.svelte'

  const { fraction, oncancel }: { fraction: number; oncancel?(): void } = $props()

  function cancel(): Promise<unknown> {
    oncancel?.()
    return call('job:cancel', { name: 'contest' })
  }
</script>

<div>
  <Meter share={fraction} colour="var(--gilt)" />
  <span role="progressbar" aria-label={t.arena.progress} aria-valuenow={Math.round(100 * fraction)}>
    {percent(fraction)}
  </span>
  <button class="button slim" onclick={firstClickOnly(cancel)}>
    {t.common.cancel}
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
