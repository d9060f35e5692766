<script lang="ts">
  import type { BotLog } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import type { MatchView } from './results-view.svelte'
  import Pager from './Pager.svelte'

  const PAGE = 100

  const { log, matchView }: { log: BotLog; matchView: MatchView } = $props()
  const wanted = $derived(matchView.logFilter.toLowerCase())
  const lines = $derived(log.lines.filter(({ text }) => text.toLowerCase().includes(wanted)))
</script>

<Panel title={t.arena.log}>
  {#snippet extra()}
    {#if log.lines.length > 0}
      <input
        class="small"
        type="text"
        aria-label={t.arena.findInLog}
        placeholder={t.arena.findInLog}
        bind:value={matchView.logFilter}
        oninput={() => (matchView.logPage = 0)}
      />
      <Pager bind:page={matchView.logPage} size={PAGE} total={lines.length} />
    {/if}
  {/snippet}
  {#if lines.length === 0}
    <p class="quiet small">{log.lines.length > 0 ? t.arena.nothingFound : t.arena.emptyLog}</p>
  {:else}
    {#key matchView.logPage}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
      <ol tabindex="0" aria-label={t.arena.log}>
        {#each lines.slice(matchView.logPage * PAGE, (matchView.logPage + 1) * PAGE) as { game, text }, index (index)}
          <li>
            <span class="quiet small">{game === 0 ? t.arena.atStart : t.arena.gameNumber(number(game))}</span>
            <code class="selectable">{text}</code>
          </li>
        {/each}
      </ol>
    {/key}
  {/if}
  {#if log.truncated}<p class="quiet small">{t.arena.logFull}</p>{/if}
</Panel>

<style>
  input[type='text'] {
    min-height: 2.1em;
    margin-left: auto;
  }

  ::placeholder {
    color: var(--quiet);
  }

  ol {
    max-height: 18rem;
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
    border-radius: 0.5rem;
    background: var(--night);
  }

  li {
    display: grid;
    grid-template-columns: minmax(6.5rem, auto) 1fr;
    align-items: baseline;
    gap: 0.6rem;
    contain-intrinsic-height: auto 1.2rem;
    content-visibility: auto;
    white-space: pre-wrap;
  }
</style>
