<!-- @component What was played, when and how, and who won. -->
<script lang="ts">
  import { isFinished, type ContestSummary } from '../../../shared/arena/contests'
  import { t } from '../../locales'
  import { dateAndTime, number } from '../../locales/format'
  import { headlineText } from '../headline-text'

  const { summary, names }: { summary: ContestSummary; names: string[] } = $props()
  const { game, kind, date, seed, games, totalGames, fairDeals, levelMargin } = $derived(summary)
  const title = $derived(t.report.title(t.system.screens[game], t.report.kinds[kind]))
  const facts = $derived([
    [t.report.facts.date, dateAndTime(date)],
    [t.report.facts.bots, number(names.length)],
    [t.report.facts.games, number(totalGames)],
    [t.report.facts.seed, String(seed)],
  ])
  const margin = $derived(number(levelMargin, { style: 'percent', maximumFractionDigits: 2 }))
  const method = $derived([
    kind === 'tournament' && t.report.allPlayAll,
    games === null ? t.report.untilClear(margin) : t.report.fixedLength(games),
    fairDeals && t.report.fairDeals,
    t.report.scoring,
  ])
</script>

<svelte:head><title>{title} · {dateAndTime(date)}</title></svelte:head>

<header>
  <div class="stack">
    <h1>{title}</h1>
    {#if isFinished(summary)}
      <p class="title">{headlineText(summary, names)}</p>
    {:else}
      <p class="unfinished">{t.report.unfinished(summary.finishedMatches, summary.totalMatches)}</p>
    {/if}
    <dl>
      {#each facts as [name, value] (name)}
        <div>
          <dt class="small">{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    <p class="method">{method.filter(Boolean).join(' ')}</p>
  </div>
</header>

<style>
  header {
    border-bottom: 0.25rem solid var(--gold);
    background: linear-gradient(160deg, var(--lapis), #0d1220);
    color: #f2ead8;

    > div {
      max-width: 86rem;
      margin-inline: auto;
      padding: 2rem 2.8rem 1.6rem;
    }
  }

  h1 {
    color: var(--gold-light);
    font-size: 2.5rem;
  }

  .title {
    font-size: 1.45rem;
  }

  .unfinished {
    width: fit-content;
    padding: 0.4rem 0.8rem;
    border: var(--hair) solid var(--gold);
    border-radius: 0.5rem;
    font-weight: 600;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2.5rem;
  }

  dd {
    font-weight: 600;
  }

  dt,
  .method {
    opacity: 0.8;
  }

  .method {
    max-width: 60rem;
  }

  @media print {
    header {
      background: none;
      color: var(--text);

      > div {
        padding: 0 0 1rem;
      }
    }

    h1 {
      color: var(--lapis);
    }
  }
</style>
