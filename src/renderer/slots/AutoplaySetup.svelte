<script lang="ts" module>
  const SPINS = [10, 25, 50, 100, 1000]
  /** In bets. */
  const LIMITS = [10, 25, 50, 100, Infinity]

  /** The last choices, for as long as the app runs. */
  const chosen = $state({ spins: 25, limit: 25, stopOnFeature: true })
</script>

<script lang="ts">
  import { toCredits } from '../../shared/slots/money'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import Choice from '../ui/Choice.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import type { AutoplayPlan } from './reels-controller.svelte'

  const { bet, onstart, onclose }: { bet: number; onstart(plan: AutoplayPlan): void; onclose(): void } =
    $props()

  function start(event: SubmitEvent): void {
    event.preventDefault()
    onstart({ spins: chosen.spins, lossLimit: chosen.limit * bet, stopOnFeature: chosen.stopOnFeature })
    onclose()
  }
</script>

<Dialog title={t.slots.autoplayAt(bet)} {onclose}>
  <form id="autoplay" onsubmit={start}>
    <h3>{t.slots.spins}</h3>
    <Choice
      label={t.slots.spins}
      options={SPINS.map((value) => ({ value, label: number(value) }))}
      value={chosen.spins}
      onchange={(spins) => (chosen.spins = spins)}
    />
    <h3>{t.slots.lossLimit}</h3>
    <Choice
      label={t.slots.lossLimit}
      options={LIMITS.map((value) => ({
        value,
        label: value < Infinity ? number(toCredits(value * bet)) : t.slots.noLimit,
      }))}
      value={chosen.limit}
      onchange={(limit) => (chosen.limit = limit)}
    />
    <p class="quiet small">{t.slots.lossLimitHint}</p>
    <label class="row">
      <input type="checkbox" role="switch" bind:checked={chosen.stopOnFeature} />{t.slots.stopOnFeature}
    </label>
  </form>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t.common.cancel}</button>
    <!-- svelte-ignore a11y_autofocus (a dialog takes the focus anyway, and here Enter should start) -->
    <button class="button primary" form="autoplay" autofocus>{t.slots.start}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.5rem;
  }

  h3:not(:first-child),
  label {
    margin-top: 0.6rem;
  }
</style>
