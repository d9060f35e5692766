<!-- @component A year of days, a column a week. Those played are buttons, with one tab stop among them. -->
<script lang="ts">
  import { addDays } from '../../../shared/platform/dates'
  import type { DayPlayed, Overview } from '../../../shared/stats/overview'
  import { firstDateOf, PERIOD_DAYS, type Period } from '../../../shared/stats/periods'
  import { t } from '../../locales'
  import { dateText } from '../../puzzles/date-text'
  import Panel from '../../ui/Panel.svelte'
  import { showHistory } from '../stats-state.svelte'
  import { dateAfterKey, datesUpTo, gamesOn, playedText, WEEKS } from './calendar'

  const SHADES = [1, 2, 3, 4]
  /** The brightest shade is for the busiest days, and for none until one has had about so many games. */
  const BUSY_DAY = 10

  const { overview, period }: { overview: Overview; period: Period } = $props()
  const { today } = $derived(overview)

  const dates = $derived(datesUpTo(today))
  const days = $derived(
    new Map(
      overview.days.filter(({ date }) => date >= dates[0] && date <= today).map((day) => [day.date, day]),
    ),
  )
  const played = $derived([...days.keys()])
  const most = $derived(Math.max(BUSY_DAY, ...[...days.values()].map(gamesOn)))
  const from = $derived(firstDateOf(period, today) ?? '')
  const span = $derived(PERIOD_DAYS[period === 'all' ? 'year' : period])
  /** A month is named over its first Monday, unless the name would run past the edge. */
  const months = $derived(
    dates.flatMap((date, index) =>
      index % 7 === 0 && date.slice(8) <= '07' && index / 7 < WEEKS - 2 ? [{ date, week: index / 7 }] : [],
    ),
  )

  let focused = $state<string>()
  let pointed = $state<DayPlayed>()
  const tabStop = $derived(focused && days.has(focused) ? focused : played.at(-1))
  const count = $derived.by(() => {
    const first = addDays(today, 1 - span)
    return played.filter((date) => date >= first).length
  })

  /** The root keeps one long evening from making every other day look alike. Spins brighten nothing. */
  function shadeOf(day: DayPlayed): number {
    return Math.max(1, Math.ceil(SHADES.length * Math.sqrt(gamesOn(day) / most)))
  }

  function describe(day: DayPlayed): string {
    return t.statsOverview.day(dateText(day.date, { dateStyle: 'long' }), playedText(day), day.wins)
  }

  function open(day: DayPlayed): void {
    if (gamesOn(day) > 0) showHistory({ from: day.date, to: day.date })
  }

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = tabStop && dateAfterKey(event.key, tabStop, played)
    if (!next) return
    event.preventDefault()
    event.currentTarget.querySelector<HTMLElement>(`[data-date="${next}"]`)?.focus()
  }
</script>

<Panel title={t.statsOverview.calendar}>
  {#snippet extra()}<span class="quiet small">{t.statsOverview.daysPlayed(count, span)}</span>{/snippet}
  <div class="calendar" style:--weeks={WEEKS}>
    <div class="months quiet small" aria-hidden="true">
      {#each months as { date, week } (date)}
        <span style:grid-column={week + 1}>{dateText(date, { month: 'short' }).slice(0, 3)}</span>
      {/each}
    </div>
    <div class="weekdays quiet small" aria-hidden="true">
      {#each [0, 2, 4, 6] as weekday (weekday)}
        <span style:grid-row={weekday + 1}>{dateText(dates[weekday], { weekday: 'short' })}</span>
      {/each}
    </div>
    <div class="days" role="toolbar" tabindex="-1" aria-label={t.statsOverview.calendarKeys} onkeydown={move}>
      {#each dates as date (date)}
        {const day = $derived(days.get(date))}
        {#if day}
          <button
            class={['day', { outside: date < from, today: date === today }]}
            data-date={date}
            data-shade={shadeOf(day)}
            tabindex={date === tabStop ? 0 : -1}
            aria-label={describe(day)}
            aria-disabled={gamesOn(day) === 0}
            onclick={() => open(day)}
            onfocus={() => ([focused, pointed] = [date, day])}
            onblur={() => (pointed = undefined)}
            onpointerenter={() => (pointed = day)}
            onpointerleave={() => (pointed = undefined)}
          ></button>
        {:else}
          <i class={['day', { outside: date < from, today: date === today }]}></i>
        {/if}
      {/each}
    </div>
  </div>
  <div class="foot small">
    <p class={['clipped', { quiet: !pointed }]}>
      {pointed ? describe(pointed) : played.length > 0 ? t.statsOverview.pickDay : t.statsOverview.noDays}
    </p>
    <p class="legend quiet" aria-hidden="true">
      {t.statsOverview.fewer}
      {#each SHADES as shade (shade)}<i class="day" data-shade={shade}></i>{/each}
      {t.statsOverview.more}
    </p>
  </div>
</Panel>

<style>
  .calendar {
    display: grid;
    grid-template: '. months' auto 'weekdays days' auto / auto minmax(0, 1fr);
    gap: 0.15rem 0.4rem;
    margin-block: auto;
  }

  .months,
  .days {
    display: grid;
    grid-template-columns: repeat(var(--weeks), minmax(0, 1fr));
    gap: 0.16rem;
  }

  .months {
    grid-area: months;
  }

  .weekdays {
    display: grid;
    grid-area: weekdays;
    grid-template-rows: repeat(7, minmax(0, 1fr));
    align-items: center;
    line-height: 0;
  }

  .days {
    grid-area: days;
    grid-auto-flow: column;
    grid-template-rows: repeat(7, auto);
    outline: none;
  }

  .day {
    border-radius: 22%;
    background: var(--raised);
    aspect-ratio: 1;

    &[data-shade='1'] {
      background: #6f5c35;
    }

    &[data-shade='2'] {
      background: #9a7b3c;
    }

    &[data-shade='3'] {
      background: #c79e49;
    }

    &[data-shade='4'] {
      background: #f5d07a;
    }

    &[aria-disabled='true'] {
      cursor: default;
    }
  }

  .outside:not(:hover, :focus-visible) {
    opacity: 0.3;
  }

  .today,
  button:hover {
    box-shadow: 0 0 0 var(--hair) var(--text);
  }

  button:focus-visible {
    position: relative;
    outline-offset: 0.08rem;
  }

  .foot {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }

  .legend {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;

    i {
      width: 0.75rem;
    }
  }
</style>
