<!-- @component The first tab. What `stats` holds is drawn at once, and the rest fills in its panels as it comes. -->
<script lang="ts">
  import { recordOf, sumBy } from '../../../shared/platform/collections'
  import { firstDateOf } from '../../../shared/stats/periods'
  import type { Stats } from '../../../shared/stats/types'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import { hasLadder } from '../../table/occupants'
  import PeriodChoice from '../PeriodChoice.svelte'
  import PlayerHeader from '../PlayerHeader.svelte'
  import { forPeriod } from '../stats-state.svelte'
  import Waiting from '../Waiting.svelte'
  import Bests from './Bests.svelte'
  import Calendar from './Calendar.svelte'
  import { playedText } from './calendar'
  import LadderPanel from './LadderPanel.svelte'
  import Milestones from './Milestones.svelte'
  import Mistakes from './Mistakes.svelte'
  import PuzzleStreaks from './PuzzleStreaks.svelte'
  import RatingPanel from './RatingPanel.svelte'

  const { stats }: { stats?: Stats } = $props()

  const shown = forPeriod((period) => call('stats:overview', { period }))
  const overview = $derived(shown.current?.figures)
  const period = $derived(shown.current?.period ?? 'all')

  const note = $derived.by(() => {
    if (!stats || !overview) return ''
    const from = firstDateOf(period, overview.today)
    const played = playedText({
      games: recordOf(GAME_IDS, (game) => overview.games[game].played),
      spins: from
        ? sumBy(overview.days, ({ date, spins }) => (date >= from ? spins : 0))
        : stats.wallet.spins,
    })
    if (played) return t.statsOverview.playedIn(period, played)
    return from ? t.stats.nothingIn(period) : t.statsOverview.welcome
  })

  function frameDrawn(): Promise<void> {
    return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  }
</script>

<PlayerHeader {note}><PeriodChoice /></PlayerHeader>
<div class="overview">
  {#if stats}
    {#each GAME_IDS.filter(hasLadder) as game (game)}
      {const { standing } = $derived(stats.totals[game])}
      <div class="pair standing">
        <RatingPanel {game} {standing} ratings={overview?.games[game].ratings} />
        <LadderPanel {game} {standing} />
      </div>
    {/each}
  {/if}
  {#if stats && overview}
    <div class="pair days">
      <Calendar {overview} {period} />
      <PuzzleStreaks {overview} />
    </div>
    <Mistakes {overview} {period} />
    <!-- These are below the window's edge, so they wait until the rest has been drawn. -->
    {#await frameDrawn() then}
      <Bests {overview} {period} />
      <Milestones {overview} />
    {/await}
  {:else}<Waiting />
  {/if}
</div>

<style>
  .overview {
    display: contents;

    /* What the panels share: a small card, which may be a button. */
    :global(.item) {
      display: flex;
      align-items: center;
      gap: 0.7rem;
      padding: 0.5rem 0.7rem;
      border: var(--hair) solid transparent;
      border-radius: 0.6rem;
      background: color-mix(in srgb, var(--ground) 55%, var(--panel));
      line-height: 1.3;
      text-align: left;
    }

    :global(button.item) {
      background: linear-gradient(160deg, var(--raised), #1a2238);

      &:hover {
        border-color: var(--gold);
      }
    }

    :global(.item .text) {
      display: grid;
      min-width: 0;
    }
  }

  div.pair.standing {
    grid-template-columns: minmax(0, 1fr) minmax(38rem, 1.1fr);
  }

  div.pair.days {
    grid-template-columns: minmax(0, 3.2fr) minmax(14rem, 1fr);
  }
</style>
