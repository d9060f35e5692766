<!-- @component One bot's page of the report. -->
<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import type { StandingsRow } from '../../../shared/arena/types'
  import type { GameId, Leaks } from '../../../shared/games'
  import { t } from '../../locales'
  import { listed } from '../../locales/format'
  import { faultText } from '../fault-text'
  import { leaksUiOf } from './leaks-uis'
  import Matches from './Matches.svelte'
  import { anchorOf } from './names'
  import Source from './Source.svelte'

  interface Props {
    summary: ContestSummary
    names: string[]
    row: StandingsRow
    leaks: Leaks<GameId> | null
    source: string | null
  }

  /** So short a list of matches leaves room for the source under it. */
  const FEW_BOTS = 8

  const { summary, names, row, leaks, source }: Props = $props()
  const { contestant, place, points } = $derived(row)
  const { fileName, faults } = $derived(summary.contestants[contestant])
  const { View } = $derived(leaksUiOf(summary.game))
  const twins = $derived(
    summary.identical.find((group) => group.includes(contestant))?.filter((each) => each !== contestant),
  )
  const facts = $derived([
    t.report.placeOf(place, names.length),
    t.report.points(points),
    fileName ?? t.report.builtIn,
  ])
</script>

<section id={anchorOf(contestant)} class="sheet entrant">
  <header>
    <h2>{names[contestant]}</h2>
    <p class="quiet">{facts.join(' · ')}</p>
    <a class="small" href="#standings">{t.report.toStandings}</a>
  </header>
  {#if twins}<p>{t.report.sameSourceAs(listed(twins.map((each) => names[each])))}</p>{/if}
  {#if faults.length > 0}
    <div class="stack">
      <h3>{t.arena.faults}</h3>
      <ul class="stack">
        {#each faults as fault, index (index)}
          {const { line, count, game, opponent, request } = $derived(fault)}
          <li>
            <p>
              <b>{t.report.times(count)}</b> ·
              <span class="bad">
                {line === null ? faultText(fault) : t.faults.atLine(line, faultText(fault))}
              </span>
            </p>
            <p class="quiet small">
              {t.report.firstFault(game, names[opponent])}
              <code>{request.call}({JSON.stringify(request.argument)})</code>
            </p>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
  <div class={['columns', leaks && 'two', names.length <= FEW_BOTS && 'few']}>
    {#if leaks}
      <div class="stack leaks">
        <h3>{t.report.leaks}</h3>
        <View {leaks} level={4} />
      </div>
    {/if}
    <div class="stack matches">
      <h3>{t.report.matches}</h3>
      <Matches {summary} {names} {contestant} />
    </div>
    {#if source !== null}
      <div class="stack source">
        <h3>{t.report.source}</h3>
        <Source {source} />
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    /* The browser lays out only the bots that are in view. */
    content-visibility: auto;
    contain-intrinsic-height: auto 80rem;
    scroll-margin-top: 1rem;

    > * + * {
      margin-top: 1.2rem;
    }
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 1rem;
    padding-bottom: 0.6rem;
    border-bottom: 0.14rem solid var(--gold);

    a {
      margin-left: auto;
    }
  }

  h2 {
    font-size: 1.9rem;
  }

  li {
    padding-left: 0.7rem;
    border-left: 0.2rem solid var(--bad);
    break-inside: avoid;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2rem 2.2rem;
  }

  @media (width >= 1220px) {
    .two {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));

      &.few .leaks {
        grid-row: span 2;
      }

      &:not(.few) .source {
        grid-column: span 2;
      }
    }
  }

  .matches {
    overflow-x: auto;
  }

  @media print {
    section {
      content-visibility: visible;
      break-before: page;
    }

    header a {
      display: none;
    }

    .columns {
      display: block;

      > * + * {
        margin-top: 1.2rem;
      }
    }

    .matches {
      overflow: visible;
    }
  }
</style>
