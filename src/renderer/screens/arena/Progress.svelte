<!-- @component How far the running contest has got, and the way to stop it. -->
<script lang="ts">
  import { call } from '../../app/bridge'
  import { t } from '../../i18n/arena'
  import { t as common } from '../../i18n/common'
  import { percent } from '../../i18n/language'
  import { once } from '../../ui/keys'

  const { fraction }: { fraction: number } = $props()
</script>

<div>
  <progress value={fraction} aria-label={t.progress}></progress>
  <span>{percent(fraction)}</span>
  <button class="button slim" onclick={once(() => call('job:cancel', { name: 'contest' }))}>
    {common.cancel}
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

  progress {
    width: 100%;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 0.2rem;
    appearance: none;

    &::-webkit-progress-bar {
      background: var(--night);
    }

    &::-webkit-progress-value {
      background: var(--gilt);
    }
  }
</style>
