<!-- @component A contest that has been played. It comes back scrolled and focused as it was left. -->
<script lang="ts">
  import { isFinished } from '../../../shared/arena/contests'
  import { t } from '../../locales'
  import { dateAndTime } from '../../locales/format'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf } from '../contest-text'
  import ContestActions from './ContestActions.svelte'
  import Entrant from './Entrant.svelte'
  import Match from './Match.svelte'
  import type { ResultsView } from './results-view.svelte'
  import Tournament from './Tournament.svelte'

  const { results }: { results: ResultsView } = $props()
  const { contest } = arena
  const { summary, matchView, entrantView } = $derived(results)
  const isInside = $derived(summary.kind === 'tournament' && (matchView ?? entrantView) !== null)
  const shown = $derived(matchView?.match ?? { ...summary, games: summary.totalGames })
  const facts = $derived([
    dateAndTime(summary.date),
    t.arena.gamesAndSeed(shown.games, shown.seed),
    ...(shown.fairDeals ? [t.arena.fairDeals] : []),
  ])

  function backLabel(): string {
    if (!isInside) return t.arena.allContests
    if (!matchView || !entrantView) return t.arena.standings
    return botLabelOf(summary.game, summary.contestants[entrantView.contestant]).name
  }

  function goBack(): void {
    if (!isInside) contest.results = null
    else if (matchView) results.matchView = null
    else results.entrantView = null
  }

  function keepScrollPosition(scroller: HTMLElement): void {
    const { position } = matchView ?? entrantView ?? results
    const control = scroller.querySelector<HTMLElement>(`[data-focus="${position.focus}"]`)
    if (document.activeElement?.matches(control ? 'body, main, .back' : 'body, main') ?? true) {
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
  <button class="button slim back" onclick={goBack}>
    ‹ <span class="clipped"><Shortened text={backLabel()} /></span>
  </button>
  <p class="quiet small selectable">{facts.join(' · ')}</p>
  {#if !isInside}<ContestActions {summary} />{/if}
</header>

{#if !isInside && !isFinished(summary)}
  <div class="notice row small">
    <p>{t.arena.stoppedAfter(summary.finishedMatches, summary.totalMatches)}. {t.arena.resumeNote}</p>
    <button class="button slim" onclick={() => arena.resume(summary)}>{t.arena.resume}</button>
  </div>
{/if}
{#if !summary.saved && results !== contest.trial}
  <div class="notice row small" role="alert"><p>{t.arena.notSaved}</p></div>
{/if}

{#key matchView ?? entrantView ?? results}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="scroller" tabindex="0" role="group" aria-label={t.arena.results} {@attach keepScrollPosition}>
    {#if matchView}
      <Match {results} {matchView} />
    {:else if entrantView}
      <Entrant {results} contestant={entrantView.contestant} />
    {:else}
      <Tournament {results} />
    {/if}
  </div>
{/key}

<style>
  header,
  .notice {
    flex-wrap: nowrap;
  }

  p {
    flex: 1;
  }

  .back {
    max-width: 14rem;
  }

  .notice {
    padding: 0.45rem 0.6rem 0.45rem 0.9rem;
    border-left: 0.2rem solid var(--gold);
    border-radius: 0.5rem;
    background: var(--panel);
  }

  @container page (width < 80rem) {
    header {
      flex-wrap: wrap;
      row-gap: 0.2rem;

      .back {
        margin-right: auto;
      }

      p {
        flex-basis: 100%;
        order: 1;
      }
    }
  }
</style>
