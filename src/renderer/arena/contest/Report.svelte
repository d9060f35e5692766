<!-- @component A finished contest. It comes back scrolled and focused as it was left. -->
<script lang="ts">
  import { CONTEST_KINDS } from '../../../shared/arena/contests'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import Choice from '../../ui/Choice.svelte'
  import { arena } from '../arena.svelte'
  import type { ResultsView } from './contest-state.svelte'
  import Match from './Match.svelte'
  import Tournament from './Tournament.svelte'

  const { results }: { results: ResultsView } = $props()
  const { contest } = arena
  const { summary, matchView } = $derived(results)
  const { game, kind } = $derived(summary)
  const inTournament = $derived(kind === 'tournament' && matchView !== null)
  const exports = $derived(
    kind === 'match' ? (['matches', 'json'] as const) : (['standings', 'matches', 'json'] as const),
  )

  async function save(as: (typeof exports)[number]): Promise<void> {
    toast(t.common.savedTo(await call('arena:export', { game, kind, as })))
  }

  function keepScrollPosition(scroller: HTMLElement): void {
    const position = matchView?.position ?? results.position
    if (document.activeElement?.matches('body, main') ?? true) {
      const control = scroller.querySelector<HTMLElement>(`[data-focus="${position.focus}"]`)
      ;(control ?? scroller).focus({ preventScroll: true })
    }
    scroller.scrollTop = position.scroll
    scroller.onscroll = () => {
      // The event comes a frame late, and an element that has been removed by then has a scrollTop of 0.
      if (scroller.isConnected) position.scroll = scroller.scrollTop
    }
    scroller.onclick = ({ target }) => {
      position.scroll = scroller.scrollTop
      position.focus = (target as Element).closest<HTMLElement>('[data-focus]')?.dataset.focus
    }
  }
</script>

<header class="row">
  {#if inTournament}
    <button class="button slim" onclick={() => (results.matchView = null)}>‹ {t.arena.standings}</button>
  {:else if contest.results.match && contest.results.tournament}
    <span class="small">
      <Choice
        label={t.arena.results}
        options={CONTEST_KINDS.map((value) => ({ value, label: t.arena.contests[value] }))}
        value={kind}
        onchange={(shown) => (contest.shown = shown)}
      />
    </span>
  {/if}
  <p class="quiet small selectable">
    {t.arena.gamesAndSeed(matchView?.match.games ?? summary.games, matchView?.match.seed ?? summary.seed)}
  </p>
  {#if !inTournament}
    {#each exports as as (as)}
      <button class="button ghost slim" onclick={() => save(as)}>
        {kind === 'match' && as === 'matches' ? t.arena.exports.csv : t.arena.exports[as]}
      </button>
    {/each}
  {/if}
</header>

{#key matchView ?? results}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="scroller" tabindex="0" role="group" aria-label={t.arena.results} {@attach keepScrollPosition}>
    {#if matchView}<Match {summary} {matchView} />{:else}<Tournament {results} />{/if}
  </div>
{/key}

<style>
  p {
    flex: 1;
  }
</style>
