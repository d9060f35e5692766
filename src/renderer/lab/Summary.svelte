<!-- @component The main odds at one bet, beside those of the pinned or the shipped machine. It is shown on every tab. -->
<script lang="ts">
  import type { Odds } from '../../shared/slots/odds'
  import { t } from '../locales'
  import { fixed } from '../locales/format'
  import Panel from '../ui/Panel.svelte'
  import BetChoice from './BetChoice.svelte'
  import Figure from './Figure.svelte'
  import { NO_VALUE, oneIn, overpays, share } from './figures'
  import { lab } from './lab.svelte'

  const { onproblem }: { onproblem(): unknown } = $props()

  const { odds, problems } = $derived(lab)
  const rows = $derived([
    { name: t.lab.hitRate, of: (odds: Odds) => odds.hitRate, format: share },
    { name: t.lab.feature, of: (odds: Odds) => odds.featureChance, format: oneIn },
    { name: t.slots.faces.GRAND, of: (odds: Odds) => odds.prizes.GRAND.chance, format: oneIn },
    { name: t.lab.sd, of: (odds: Odds) => odds.sd, format: (sd: number) => fixed(sd, 2) },
  ])
</script>

{#snippet figure(of: (odds: Odds) => number, format: (value: number) => string)}
  {#if odds}<Figure compared {odds} {of} {format} />{:else}{NO_VALUE}{/if}
{/snippet}

<Panel title={t.lab.exactOdds}>
  {#snippet extra()}
    <label class="quiet small">
      {t.lab.bet}
      <BetChoice />
    </label>
  {/snippet}
  <dl class={{ stale: problems.length > 0 }}>
    <div class="rtp">
      <dt class="quiet">{t.lab.rtpLong}</dt>
      <dd>
        <output aria-label={t.lab.rtpLong} class="title">{@render figure((odds) => odds.rtp, share)}</output>
      </dd>
    </div>
    {#each rows as { name, of, format } (name)}
      <div>
        <dt class="quiet">{name}</dt>
        <dd>{@render figure(of, format)}</dd>
      </div>
    {/each}
  </dl>
  {#if problems.length > 0}
    <button class="button danger" onclick={onproblem}>{t.lab.problemsToFix(problems.length)}</button>
  {:else if odds}
    <p class="quiet small">
      {t.lab.rtpMeaning(fixed(odds.rtp * 100, 2))}
      {#if overpays(odds.rtp)}<span class="problem">{t.lab.playerWins}</span>{/if}
    </p>
  {/if}
</Panel>

<style>
  label {
    white-space: nowrap;
  }

  label :global(select) {
    min-height: 2em;
    margin: -0.3em 0 -0.3em 0.3em;
    color: var(--text);
  }

  dl > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5em;
    padding: 0.25em 0;
    border-top: var(--hair) solid var(--raised);
  }

  dd {
    margin-left: auto;
  }

  dl > .rtp {
    display: block;
    padding-top: 0;
    border: 0;
  }

  output {
    color: var(--gold-light);
    font-size: 2.2rem;
  }

  /* The figures are those from before the edit that broke the machine. */
  .stale {
    --gold-light: var(--quiet);

    color: var(--quiet);
  }
</style>
