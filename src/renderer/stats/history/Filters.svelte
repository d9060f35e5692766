<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import { groupBy } from '../../../shared/platform/collections'
  import { isDate } from '../../../shared/platform/dates'
  import type { HistoryFilter } from '../../../shared/stats/calls'
  import { OUTCOMES } from '../../../shared/table/tally'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import { canonical, jointLabel, keyOf, sortOrderOf } from '../opponents'
  import { statsState, upToDate } from '../stats-state.svelte'
  import { isFiltered } from './loaded-games.svelte'
  import Star from './Star.svelte'

  const { filter } = $derived(statsState)
  const met = upToDate(() => call('stats:opponents'))
  const opponents = $derived(opponentsIn(filter.game))

  /** Each once, even if they have been met in several games. */
  function opponentsIn(
    chosen?: GameId,
  ): { key: string; label: string; opponent: HistoryFilter['opponent'] }[] {
    const past = (met.current ?? [])
      .filter(({ game }) => !chosen || game === chosen)
      .map(({ game, opponent }) => ({ game, opponent: canonical(game, opponent) }))
      .sort(
        (a, b) =>
          GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game) ||
          sortOrderOf(a.game, a.opponent) - sortOrderOf(b.game, b.opponent),
      )
    return [...groupBy(past, ({ opponent }) => keyOf(opponent))].map(([key, [{ game, opponent }]]) => {
      const { name, level } = jointLabel(game, opponent)
      return { key, label: `${name} · ${level}`, opponent }
    })
  }

  /** An undefined value drops its field. */
  function change(changes: HistoryFilter): void {
    const fields = Object.entries({ ...filter, ...changes }).filter(([, value]) => value !== undefined)
    statsState.setFilter(Object.fromEntries(fields))
  }

  /** The opponent stays only if they have been met in that game. */
  function chooseGame(game?: GameId): void {
    const chosen = filter.opponent && keyOf(filter.opponent)
    change({ game, opponent: opponentsIn(game).find(({ key }) => key === chosen)?.opponent })
  }
</script>

<div class="filters" role="search" aria-label={t.statsHistory.filters}>
  <select
    aria-label={t.statsHistory.game}
    class={{ set: filter.game }}
    value={filter.game ?? ''}
    onchange={({ currentTarget }) => chooseGame(GAME_IDS.find((game) => game === currentTarget.value))}
  >
    <option value="">{t.statsHistory.anyGame}</option>
    {#each GAME_IDS as game (game)}<option value={game}>{t.system.screens[game]}</option>{/each}
  </select>
  <select
    aria-label={t.stats.opponent}
    class={['opponent', { set: filter.opponent }]}
    value={filter.opponent ? keyOf(filter.opponent) : ''}
    onchange={({ currentTarget }) =>
      change({ opponent: opponents.find(({ key }) => key === currentTarget.value)?.opponent })}
  >
    <option value="">{t.statsHistory.anyOpponent}</option>
    {#each opponents as { key, label } (key)}<option value={key}>{label}</option>{/each}
  </select>
  <select
    aria-label={t.statsHistory.result}
    class={{ set: filter.outcome }}
    value={filter.outcome ?? ''}
    onchange={({ currentTarget }) =>
      change({ outcome: OUTCOMES.find((outcome) => outcome === currentTarget.value) })}
  >
    <option value="">{t.statsHistory.anyResult}</option>
    {#each OUTCOMES as outcome (outcome)}<option value={outcome}>{t.stats.outcomes[outcome]}</option>{/each}
  </select>
  {#each ['from', 'to'] as const as end (end)}
    <label>
      <span class="quiet small">{t.statsHistory.dates[end]}</span>
      <input
        type="date"
        max="9999-12-31"
        class={{ set: filter[end] }}
        value={filter[end] ?? ''}
        onchange={({ currentTarget: { value } }) => change({ [end]: isDate(value) ? value : undefined })}
      />
    </label>
  {/each}
  <button
    class={['button ghost', { set: filter.starred }]}
    aria-pressed={filter.starred ?? false}
    title={t.statsHistory.starred}
    onclick={() => change({ starred: filter.starred ? undefined : true })}
  >
    <Star filled={filter.starred ?? false} /><span class="word">{t.statsHistory.starred}</span>
  </button>
  <button class="button ghost" aria-disabled={!isFiltered(filter)} onclick={() => statsState.setFilter({})}>
    {t.statsHistory.clear}
  </button>
</div>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.5rem;
  }

  .opponent {
    flex: 1 1 9rem;
    width: 0;
    text-overflow: ellipsis;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  input:not(.set, :focus) {
    color: var(--quiet);
  }

  .filters .set {
    border-color: var(--gold);
  }

  @container page (width < 72rem) {
    .filters :is(select, input) {
      padding-inline: 0.35em;
    }

    .button {
      padding-inline: 0.7em;
    }

    .word {
      display: none;
    }
  }
</style>
