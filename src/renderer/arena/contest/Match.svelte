<!-- @component One match: its verdict, each script's faults, times and log, and the games that were kept. -->
<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import { bySeat, SEATS, type Seat } from '../../../shared/table/seats'
  import { navigation } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import Choice from '../../ui/Choice.svelte'
  import { arena } from '../arena.svelte'
  import EdgeGauge from '../EdgeGauge.svelte'
  import TallyFigures from '../TallyFigures.svelte'
  import { edgeText, figureOf, intervalText, occupantOf, toneOf, verdictText } from '../wording'
  import Banner from './Banner.svelte'
  import Faults from './Faults.svelte'
  import KeptGames from './KeptGames.svelte'
  import Log from './Log.svelte'
  import type { Bout } from './ring.svelte'
  import Thinking from './Thinking.svelte'

  const { summary, bout }: { summary: ContestSummary; bout: Bout } = $props()
  const { game, entries } = $derived(summary)
  const { match, outcome, sides } = $derived(bout)
  const { edge } = $derived(outcome)
  const [left, right] = $derived(sides.map((side) => figureOf(game, entries[side])))
  const seated = $derived(bySeat((seat) => entries[match.contestants[seat]]))
  const bot = $derived(match.bots[bout.seat])

  function replay(number: number): void {
    const kept = match.kept.find((game) => game.number === number)
    if (!kept) return
    const { transcript, result, faulted } = kept
    // If both faulted, neither lost by it.
    const seat = SEATS.find((seat) => faulted[seat] && result.winner !== null)
    const conceded = seat === undefined ? null : { seat, reason: 'fault' as const }
    const seats = bySeat((seat) => occupantOf(seated[seat]))
    navigation.open({
      to: 'replay',
      past: { game, seats, transcript, conceded, scored: { result, faulted } },
    })
  }

  function inspect(seat: Seat): void {
    bout.seat = seat
    bout.logPage = 0
  }
</script>

<Banner title={verdictText(outcome, left.name, right.name)} {left} {right}>
  <TallyFigures score={outcome} />
  {#if outcome.verdict.includes('forfeit')}
    <p class="small">{t.arena.forfeitNote(outcome.games)}</p>
  {:else}
    <div class={toneOf(outcome)}>
      <EdgeGauge {edge} reach={1.25 * Math.max(-edge.low, edge.high)} />
      <p>{t.arena.edge} <b>{edgeText(edge.value, edge)}</b> · {t.arena.interval}: {intervalText(edge)}</p>
      <p class="small">{outcome.verdict === 'too-close' ? t.arena.tooCloseNote : t.arena.edgeNote}</p>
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
    value={bout.seat}
    onchange={inspect}
  />
{/if}
{#if bot.faults.length > 0}
  <Faults faults={bot.faults} online={(line) => arena.edit(seated[bout.seat], line)} onreplay={replay} />
{/if}
<div class="pair">
  {#if bot.thinking}<Thinking times={bot.thinking} />{/if}
  <KeptGames kept={match.kept} seat={match.contestants[0] === sides[0] ? 0 : 1} onreplay={replay} />
</div>
{#if bot.thinking}<Log log={bot.log} {bout} />{/if}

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
