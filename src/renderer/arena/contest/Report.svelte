<!-- @component A finished contest. It comes back scrolled and focused as it was left. -->
<script lang="ts">
  import { CONTEST_KINDS } from '../../../shared/arena/contests'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import Choice from '../../ui/Choice.svelte'
  import { arena } from '../arena.svelte'
  import Match from './Match.svelte'
  import type { Results } from './ring.svelte'
  import Tournament from './Tournament.svelte'

  const { results }: { results: Results } = $props()
  const { ring } = arena
  const { summary, bout } = $derived(results)
  const { game, kind } = $derived(summary)
  const inTournament = $derived(kind === 'tournament' && bout !== null)
  const exports = $derived(
    kind === 'match' ? (['matches', 'json'] as const) : (['standings', 'matches', 'json'] as const),
  )

  async function save(as: (typeof exports)[number]): Promise<void> {
    toast(t.common.savedTo(await call('arena:export', { game, kind, as })))
  }

  function keepPlace(sheet: HTMLElement): void {
    const place = bout?.place ?? results.place
    if (document.activeElement?.matches('body, main') ?? true) {
      const control = sheet.querySelector<HTMLElement>(`[data-focus="${place.focus}"]`)
      ;(control ?? sheet).focus({ preventScroll: true })
    }
    sheet.scrollTop = place.scroll
    sheet.onscroll = () => {
      // The event comes a frame late, and a sheet that has left the page by then reads as unscrolled.
      if (sheet.isConnected) place.scroll = sheet.scrollTop
    }
    sheet.onclick = ({ target }) => {
      place.scroll = sheet.scrollTop
      place.focus = (target as Element).closest<HTMLElement>('[data-focus]')?.dataset.focus
    }
  }
</script>

<header class="row">
  {#if inTournament}
    <button class="button slim" onclick={() => (results.bout = null)}>‹ {t.arena.standings}</button>
  {:else if ring.results.match && ring.results.tournament}
    <span class="small">
      <Choice
        label={t.arena.results}
        options={CONTEST_KINDS.map((value) => ({ value, label: t.arena.contests[value] }))}
        value={kind}
        onchange={(shown) => (ring.shown = shown)}
      />
    </span>
  {/if}
  <p class="quiet small selectable">
    {t.arena.terms(bout?.match.games ?? summary.games, bout?.match.seed ?? summary.seed)}
  </p>
  {#if !inTournament}
    {#each exports as as (as)}
      <button class="button ghost slim" onclick={() => save(as)}>
        {kind === 'match' && as === 'matches' ? t.arena.exports.csv : t.arena.exports[as]}
      </button>
    {/each}
  {/if}
</header>

{#key bout ?? results}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="sheet" tabindex="0" role="group" aria-label={t.arena.results} {@attach keepPlace}>
    {#if bout}<Match {summary} {bout} />{:else}<Tournament {results} />{/if}
  </div>
{/key}

<style>
  p {
    flex: 1;
  }
</style>
