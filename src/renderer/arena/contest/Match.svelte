<!-- @component One match: its verdict, each script's faults, times and log, and the games that were kept. -->
<script lang="ts">
  import { distinctFaults } from '../../../shared/arena/faults'
  import { ARENA_LIMITS, isForfeit } from '../../../shared/arena/types'
  import { SEATS, type Seat } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import { around } from '../../locales/format'
  import Choice from '../../ui/Choice.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf } from '../contest-text'
  import EdgeGauge from '../EdgeGauge.svelte'
  import TallyCounts from '../TallyCounts.svelte'
  import { edgeText, intervalText, toneOf, verdictText } from '../verdict-text'
  import Banner from './Banner.svelte'
  import Faults from './Faults.svelte'
  import KeptGames from './KeptGames.svelte'
  import Leaks from './Leaks.svelte'
  import Log from './Log.svelte'
  import { openReplay } from './replay'
  import type { MatchView, ResultsView } from './results-view.svelte'
  import ThinkingChart from './ThinkingChart.svelte'

  const { results, matchView }: { results: ResultsView; matchView: MatchView } = $props()
  const { summary } = $derived(results)
  const { game, contestants } = $derived(summary)
  const { match, outcome, sides } = $derived(matchView)
  const { edge } = $derived(outcome)
  const [beforeEdge, afterEdge] = $derived(
    around((value) => t.arena.edgeWithInterval(value, intervalText(edge))),
  )
  const [left, right] = $derived(sides.map((side) => botLabelOf(game, contestants[side])))
  const contestant = $derived(match.contestants[matchView.seat])
  const { botRef } = $derived(contestants[contestant])
  const bot = $derived(match.bots[matchView.seat])

  function replay(number: number): Promise<void> {
    return openReplay(summary, outcome.match, match, number)
  }

  function edgeNote(): string {
    if (outcome.level) return t.arena.levelNote(summary.levelMargin)
    return outcome.verdict === 'too-close' ? t.arena.tooCloseNote : t.arena.edgeNote
  }

  function showSeat(seat: Seat): void {
    matchView.seat = seat
    matchView.logPage = 0
  }
</script>

<Banner title={verdictText(outcome, left.name, right.name)} {left} {right}>
  <TallyCounts score={outcome} />
  {#if isForfeit(outcome)}
    <p class="small">{t.arena.forfeitNote(outcome.games)}</p>
  {:else}
    <div class={toneOf(outcome)}>
      <EdgeGauge {edge} maxEdge={1.25 * Math.max(-edge.low, edge.high)} />
      <p>{beforeEdge}<b>{edgeText(edge.value, edge)}</b>{afterEdge}</p>
      <p class="small">{edgeNote()}</p>
    </div>
  {/if}
</Banner>

{#if match.bots.every(({ thinking }) => thinking)}
  <Choice
    label={t.arena.bot}
    options={SEATS.map((value) => ({
      value,
      label: t.arena.faultsOf(match.bots[value].name, match.bots[value].faults.length),
    }))}
    value={matchView.seat}
    onchange={showSeat}
  />
{/if}
{#if bot.faults.length > 0}
  <Faults
    faults={distinctFaults([match], contestant)}
    note={t.arena.faultCount(bot.faults.length, ARENA_LIMITS.faults)}
    ongotoline={botRef ? (line) => arena.edit(botRef, line) : undefined}
    onreplay={({ game }) => replay(game)}
  />
{/if}
<!-- In a tournament they are on the bot's own page. -->
{#if summary.kind === 'match' && bot.builtIn === null}<Leaks {results} {contestant} />{/if}
<div class="pair">
  {#if bot.thinking}<ThinkingChart times={bot.thinking} />{/if}
  <KeptGames
    kept={match.kept}
    games={match.games}
    seat={match.contestants[0] === sides[0] ? 0 : 1}
    onreplay={replay}
  />
</div>
{#if bot.thinking}<Log log={bot.log} {matchView} />{/if}

<style>
  p {
    text-wrap: balance;
  }

  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.8rem;
  }
</style>
