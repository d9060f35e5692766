<script lang="ts">
  import { ONE_WIN } from '../../shared/stats/categories'
  import type { HistoryEntry, Stats } from '../../shared/stats/types'
  import { other } from '../../shared/table/seats'
  import { outcomeFor } from '../../shared/table/tally'
  import { GAME_IDS } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { iconOf } from '../app/icons'
  import { toast } from '../app/messages.svelte'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import { dateAndTime, percent } from '../locales/format'
  import Avatar from '../ui/Avatar.svelte'
  import Choice from '../ui/Choice.svelte'
  import Icon from '../ui/Icon.svelte'
  import EmptyState from './EmptyState.svelte'
  import { NO_VALUE, signed } from './figures'
  import { opponentLabel } from './opponents'
  import PlayerHeader from './PlayerHeader.svelte'
  import { HISTORY_PAGE, statsState } from './stats-state.svelte'

  const { stats }: { stats: Stats } = $props()
  const { history } = statsState
  const lastOpened = history.opened

  let loaded = $state.raw<HistoryEntry[]>()
  const all = $derived(loaded ?? [])
  const games = $derived(GAME_IDS.filter((id) => all.some(({ game }) => game === id)))
  const chosen = $derived(games.find((game) => game === history.game) ?? 'all')
  const entries = $derived(all.filter(({ game }) => chosen === 'all' || game === chosen))

  // New totals mean that reviews have come in.
  $effect(() => {
    void stats
    void call('stats:history').then((games) => (loaded = games))
  })

  function open(entry: HistoryEntry): void {
    history.opened = entry.id
    navigation.open({ to: 'replay', past: entry })
  }

  /** Coming back from a replay, the focus returns to the game that was opened. */
  function restoreFocus(button: HTMLElement): void {
    requestAnimationFrame(() => {
      button.focus()
      history.opened = null
    })
  }
</script>

{#if loaded?.length === 0}
  <EmptyState of="history" />
{:else if loaded}
  <PlayerHeader note={t.stats.historyNote}>
    {#if games.length > 1}
      <Choice
        label={t.stats.show}
        options={[
          { value: 'all' as const, label: t.stats.scopes.all },
          ...games.map((value) => ({ value, label: t.system.screens[value] })),
        ]}
        value={chosen}
        onchange={(game) => Object.assign(history, { game, shown: HISTORY_PAGE })}
      />
    {/if}
    <button class="button" onclick={async () => toast(t.common.savedTo(await call('stats:exportHistory')))}>
      {t.stats.exportCsv}
    </button>
  </PlayerHeader>

  <div class="list">
    <table class="figures" aria-label={t.stats.history}>
      <thead>
        <tr>
          <th>{t.stats.when}</th>
          <th class="text">{t.stats.game}</th>
          <th class="text">{t.stats.opponent}</th>
          <th class="text">{t.stats.result}</th>
          <th>{t.stats.points}</th>
          <th>{t.stats.accuracy}</th>
          <th>{t.stats.luckColumn}</th>
          <th><span class="spoken">{t.stats.show}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each entries.slice(0, history.shown) as entry (entry.id)}
          {const { game, seat, result, conceded, headStart } = $derived(entry)}
          {const opponent = $derived(opponentLabel(game, entry.seats[other(seat)]))}
          {const outcome = $derived(outcomeFor(seat, result.winner))}
          {const review = $derived(entry.appraised?.[seat])}
          {const when = $derived(dateAndTime(entry.finishedAt))}
          <tr>
            <td class="quiet">{when}</td>
            <td class="text"><Icon of={iconOf(game)} /> {t.system.screens[game]}</td>
            <td class="text opponent clipped" title={opponent.name}>
              <Avatar face={opponent.face} size={1.8} />
              {opponent.name} <span class="quiet small">{opponent.level}</span>
            </td>
            <td class="text">
              <b class={outcome}>{t.stats.outcome[outcome]}</b>
              {#if conceded}<span class="tag small">{t.stats.endings[conceded.reason]}</span>{/if}
              {#if entry.coached[seat]}<span class="tag small">{t.stats.coached}</span>{/if}
              {#if headStart}<span class="tag small">
                  {t.hotseat.headStartTag(headStart.seat === seat ? headStart.points : -headStart.points)}
                </span>{/if}
            </td>
            <td>{result.points[seat]} : {result.points[other(seat)]}</td>
            <td>{review && review.accuracy !== null ? percent(review.accuracy / 100) : NO_VALUE}</td>
            <td>{review ? signed(review.fortune / ONE_WIN, 2) : NO_VALUE}</td>
            <td>
              <button
                class="button ghost small"
                aria-label={t.stats.openGame(gameMessages(game).stats.open, opponent.name, when)}
                onclick={() => open(entry)}
                {@attach entry.id === lastOpened && restoreFocus}
              >
                {gameMessages(game).stats.open}
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if entries.length > history.shown}
      <button class="button" onclick={() => (history.shown += 2 * HISTORY_PAGE)}>{t.stats.more}</button>
    {/if}
  </div>
{/if}

<style>
  .list {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: 0.6rem 1rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  table.figures {
    white-space: nowrap;

    td {
      position: relative;
      padding-block: 0.25em;
    }

    .text {
      text-align: left;
    }
  }

  .opponent {
    width: 28%;
    max-width: 0;
  }

  td .button {
    width: 100%;
    min-height: 2.1em;
    scroll-margin: 8rem;
  }

  b {
    font-weight: 600;
  }

  .tag {
    margin-left: 0.2em;
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--raised);
  }
</style>
