<script lang="ts">
  import { ONE_WIN } from '../../shared/stats/categories'
  import type { PastEntry, Stats } from '../../shared/stats/types'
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
  import Empty from './Empty.svelte'
  import { NOTHING, signed } from './figures'
  import { rivalOf } from './rivals'
  import { HISTORY_PAGE, view } from './view.svelte'
  import Whose from './Whose.svelte'

  const { stats }: { stats: Stats } = $props()
  const { history } = view
  const returning = history.opened

  let loaded = $state.raw<PastEntry[]>()
  const past = $derived(loaded ?? [])
  const games = $derived(GAME_IDS.filter((id) => past.some(({ game }) => game === id)))
  const chosen = $derived(games.find((game) => game === history.game) ?? 'all')
  const entries = $derived(past.filter(({ game }) => chosen === 'all' || game === chosen))

  // New totals mean that reviews have come in.
  $effect(() => {
    void stats
    void call('stats:history').then((games) => (loaded = games))
  })

  function open(entry: PastEntry): void {
    history.opened = entry.id
    navigation.open({ to: 'replay', past: entry })
  }

  /** Coming back from a replay, the focus returns to the game that was opened. */
  function resume(button: HTMLElement): void {
    requestAnimationFrame(() => {
      button.focus()
      history.opened = null
    })
  }
</script>

{#if loaded?.length === 0}
  <Empty of="history" />
{:else if loaded}
  <Whose note={t.stats.historyNote}>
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
  </Whose>

  <div class="list">
    <table class="figures" aria-label={t.stats.history}>
      <thead>
        <tr>
          <th>{t.stats.when}</th>
          <th class="words">{t.stats.game}</th>
          <th class="words">{t.stats.opponent}</th>
          <th class="words">{t.stats.result}</th>
          <th>{t.stats.points}</th>
          <th>{t.stats.accuracy}</th>
          <th>{t.stats.luckColumn}</th>
          <th><span class="spoken">{t.stats.show}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each entries.slice(0, history.shown) as entry (entry.id)}
          {const { game, seat, result, conceded } = $derived(entry)}
          {const rival = $derived(rivalOf(game, entry.seats[other(seat)]))}
          {const outcome = $derived(outcomeFor(seat, result.winner))}
          {const verdict = $derived(entry.appraised?.[seat])}
          {const when = $derived(dateAndTime(entry.finishedAt))}
          <tr>
            <td class="quiet">{when}</td>
            <td class="words"><Icon of={iconOf(game)} /> {t.system.screens[game]}</td>
            <td class="words rival clipped" title={rival.name}>
              <Avatar face={rival.face} size={1.8} />
              {rival.name} <span class="quiet small">{rival.level}</span>
            </td>
            <td class="words">
              <b class={outcome}>{t.stats.outcome[outcome]}</b>
              {#if conceded}<span class="tag small">{t.stats.endings[conceded.reason]}</span>{/if}
              {#if entry.coached[seat]}<span class="tag small">{t.stats.coached}</span>{/if}
            </td>
            <td>{result.points[seat]} : {result.points[other(seat)]}</td>
            <td>{verdict && verdict.accuracy !== null ? percent(verdict.accuracy / 100) : NOTHING}</td>
            <td>{verdict ? signed(verdict.fortune / ONE_WIN, 2) : NOTHING}</td>
            <td>
              <button
                class="button ghost small"
                aria-label="{gameMessages(game).stats.open}: {rival.name}, {when}"
                onclick={() => open(entry)}
                {@attach entry.id === returning && resume}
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

    .words {
      text-align: left;
    }
  }

  .rival {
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
