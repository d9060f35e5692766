<!-- @component One bet's RTP, broken down by symbol, by coin or prize, and by what starts Hold & Win. -->
<script lang="ts">
  import { PRIZES, SYMBOLS, type Face } from '../../../shared/slots/faces'
  import type { Odds } from '../../../shared/slots/odds'
  import { TRIGGERS } from '../../../shared/slots/spin'
  import { t } from '../../locales'
  import SlotSymbol from '../../slots/SlotSymbol.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Figure from '../Figure.svelte'
  import { betText, fineShare, NO_VALUE, oneIn } from '../figures'

  interface Source {
    name: string
    face?: Face
    rtp(odds: Odds): number
    chance?(odds: Odds): number
  }

  const { odds }: { odds?: Odds } = $props()

  const symbols = $derived(
    SYMBOLS.toReversed().map((face): Source => ({
      face,
      name: t.slots.faces[face],
      rtp: (o) => o.symbolRtp[face],
    })),
  )
  const collectibles = $derived<Source[]>([
    { face: 'BONUS', name: t.lab.coins, rtp: (o) => o.coinRtp, chance: (o) => o.featureChance },
    ...PRIZES.map((face): Source => ({
      face,
      name: t.slots.faces[face],
      rtp: (o) => o.prizes[face].rtp,
      chance: (o) => o.prizes[face].chance,
    })),
  ])
  const starts = $derived(
    TRIGGERS.map((trigger): Source => ({
      name: t.lab.triggers[trigger],
      rtp: (o) => o.triggers[trigger].rtp,
      chance: (o) => o.triggers[trigger].chance,
    })),
  )
  const greatest = $derived(
    odds && Math.max(...[...symbols, ...collectibles, ...starts].map(({ rtp }) => rtp(odds))),
  )
</script>

{#snippet figure(of: Source['rtp'], format: (value: number) => string)}
  {#if odds}<Figure {odds} {of} {format} />{:else}{NO_VALUE}{/if}
{/snippet}

{#snippet heading(name: string, rtp: Source['rtp'], chances: boolean)}
  <tr class="heading">
    <th scope="row" colspan="2">{name}</th>
    <td class="rtp">{@render figure(rtp, fineShare)}</td>
    {#if chances}<th class="chance quiet small">{t.lab.chance}</th>{/if}
  </tr>
{/snippet}

{#snippet rows(sources: Source[])}
  {#each sources as { name, face, rtp, chance } (name)}
    <tr>
      <th scope="row">
        {#if face}<SlotSymbol {face} size={1.4} />{/if}
        {name}
      </th>
      <td class="track">
        {#if odds && greatest}<div style:scale="{rtp(odds) / greatest} 1"></div>{/if}
      </td>
      <td class="rtp">{@render figure(rtp, fineShare)}</td>
      {#if chance}<td class="chance">
          {@render figure(chance, oneIn)}
        </td>{/if}
    </tr>
  {/each}
{/snippet}

<Panel title={t.lab.returnFrom}>
  {#snippet extra()}<span class="quiet small">
      {odds ? t.lab.atBet(betText(odds.bet)) : t.lab.calculating}
    </span>{/snippet}
  <div class="halves">
    <table aria-label={t.lab.lines}>
      <tbody>
        {@render heading(t.lab.lines, (o) => o.lineRtp, false)}
        {@render rows(symbols)}
      </tbody>
    </table>
    <table class="feature" aria-label={t.lab.feature}>
      <tbody>
        {@render heading(t.lab.feature, (o) => o.featureRtp, true)}
        {@render rows(collectibles)}
        <tr class="heading"><th colspan="4" class="quiet small">{t.lab.starts}</th></tr>
        {@render rows(starts)}
      </tbody>
    </table>
  </div>
</Panel>

<style>
  .halves {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.8rem 1.5rem;
  }

  /* Where their figures need more than the width, the second goes under the first. */
  table {
    flex: 5 1 0;
    border-collapse: collapse;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.08em 0;
  }

  th {
    font-weight: 400;
    text-align: left;
  }

  .heading {
    border-bottom: var(--hair) solid var(--line);

    > :not(.quiet) {
      font-weight: 650;
    }
  }

  .rtp {
    min-width: 4.6em;
    padding-left: 0.5em;
    text-align: right;
  }

  .chance {
    min-width: 7em;
    padding-left: 0.8em;
    text-align: right;
  }

  .track {
    width: 100%;
    padding-left: 0.8em;

    div {
      height: 0.55em;
      border-radius: 0.15em;
      background: var(--gold);
      transform-origin: left;
      transition: scale var(--move) var(--glide);
    }
  }

  .feature {
    flex-grow: 6;
  }

  .feature .track div {
    background: var(--defence);
  }
</style>
