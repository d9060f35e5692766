<script lang="ts" module>
  import type { FieldValue } from '../../shared/lab/draft'

  let target = $state<FieldValue>(0.96)
</script>

<script lang="ts">
  import type { Imbalance } from '../../shared/slots/odds'
  import { call } from '../app/bridge'
  import { toast } from '../app/messages.svelte'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import Panel from '../ui/Panel.svelte'
  import Field from './Field.svelte'
  import { betText, share, validateField } from './figures'
  import { lab } from './lab.svelte'

  let failure = $state.raw<{ rtp: number; imbalances: Imbalance[] }>()
  const problem = $derived(validateField(target, { least: 0, most: 10 }))
  const close = (): void => (failure = undefined)

  async function balance(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const { machine } = lab
    if (!machine) return
    const rtp = Number(target)
    const balanced = await call('lab:balance', { machine, rtp })
    if (machine !== lab.machine) return
    if (!balanced.ok) return void (failure = { rtp, imbalances: balanced.imbalances })
    await lab.edit((draft) => (draft.bets = balanced.machine.bets))
    toast(t.lab.balanced(share(rtp)))
  }
</script>

<Panel title={t.lab.balanceTitle}>
  <p class="quiet small">{t.lab.balanceNote}</p>
  <form data-machine onsubmit={balance}>
    <Field
      label={t.lab.target}
      kind="percentage"
      value={target}
      {problem}
      onchange={(entry) => (target = entry)}
    />
    <button class="button" disabled={!lab.machine || !!problem}>{t.lab.balance}</button>
  </form>
</Panel>

{#if failure}
  <Dialog title={t.lab.unbalanced(share(failure.rtp))} width={42} onclose={close}>
    <table class="figures">
      <thead>
        <tr><th>{t.lab.bet}</th><th>{t.lab.reachableRtp}</th><th class="why">{t.lab.why}</th></tr>
      </thead>
      <tbody>
        {#each failure.imbalances as { bet, reason, least, most } (bet)}
          <tr>
            <th scope="row">{betText(bet)}</th>
            <td class="reach">{least === most ? share(least) : `${share(least)} – ${share(most)}`}</td>
            <td class="why">{t.lab.imbalances[reason]}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#each new Set(failure.imbalances.map(({ reason }) => reason)) as reason (reason)}
      <p>{t.lab.remedies[reason]}</p>
    {/each}
    <p class="quiet">{t.lab.nothingChanged}</p>
    {#snippet actions()}<button class="button" onclick={close}>{t.common.understood}</button>{/snippet}
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.8rem;
  }

  .reach {
    white-space: nowrap;
  }

  table.figures .why {
    padding-left: 1.5em;
    text-align: left;
  }
</style>
