<script lang="ts">
  import { betLadder, type Machine } from '../../../shared/slots/machine'
  import type { Odds } from '../../../shared/slots/odds'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { fixed } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import Figure from '../Figure.svelte'
  import { betText, NO_VALUE, oneIn, share } from '../figures'
  import { lab } from '../lab.svelte'

  const { machine, odds }: { machine: Machine; odds?: Odds[] } = $props()

  const columns = $derived<{ name: string; of(odds: Odds): number; format(value: number): string }[]>([
    { name: t.lab.rtp, of: (o) => o.rtp, format: share },
    { name: t.lab.fromFeature, of: (o) => o.featureRtp, format: share },
    { name: t.lab.hitRate, of: (o) => o.hitRate, format: share },
    { name: t.lab.feature, of: (o) => o.featureChance, format: oneIn },
    { name: t.slots.faces.GRAND, of: (o) => o.prizes.GRAND.chance, format: oneIn },
    { name: t.lab.sd, of: (o) => o.sd, format: (sd) => fixed(sd, 2) },
  ])

  async function save(name: 'lab:exportOdds' | 'lab:exportParSheet'): Promise<void> {
    toast(t.common.savedTo(await call(name, { machine })))
  }
</script>

<Panel title={t.lab.everyBet}>
  {#snippet extra()}
    <div class="row small export">
      <button class="button" onclick={() => save('lab:exportParSheet')}>{t.lab.exportParSheet}</button>
      <button class="button" onclick={() => save('lab:exportOdds')}>{t.lab.exportSheet}</button>
    </div>
  {/snippet}
  <table class="figures">
    <thead>
      <tr>
        <th>{t.lab.bet}</th>
        {#each columns as { name } (name)}<th>{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each odds?.map(({ bet }) => bet) ?? betLadder(machine) as bet, index (bet)}
        <tr>
          <th scope="row">
            <button aria-pressed={bet === lab.odds?.bet} onclick={() => (lab.bet = bet)}>
              {betText(bet)}
            </button>
          </th>
          {#each columns as { name, of, format } (name)}
            <td>
              {#if odds}<Figure odds={odds[index]} {of} {format} />{:else}{NO_VALUE}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  .export {
    margin-block: -0.4rem;
  }

  table.figures {
    :is(th, td) {
      padding: 0.1em 0.3em 0.1em 0.8em;
      white-space: nowrap;
    }

    thead th {
      vertical-align: bottom;
      white-space: normal;
    }

    tr > :first-child {
      padding-left: 0.5em;
    }

    tr > :last-child {
      padding-right: 0.5em;
    }
  }

  tbody tr {
    position: relative;

    &:hover,
    &:has([aria-pressed='true']) {
      background: var(--raised);
    }

    &:has([aria-pressed='true']) {
      color: var(--gold-light);
    }
  }

  /* A click anywhere along a row chooses its bet. */
  tbody button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  tbody button[aria-pressed='true'] {
    font-weight: 700;
  }
</style>
