<!-- @component Plays the open bot against a built-in one, and shows the result. -->
<script lang="ts">
  import { sameBot, type BotRef } from '../../../shared/arena/contests'
  import { appState } from '../../app/app-state.svelte'
  import { gameMessages, t } from '../../locales'
  import { around } from '../../locales/format'
  import Avatar from '../../ui/Avatar.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf, headlineOf } from '../contest-text'
  import { rejectionText } from '../fault-text'
  import Progress from '../Progress.svelte'
  import TallyCounts from '../TallyCounts.svelte'
  import { edgeText, intervalText, toneOf } from '../verdict-text'
  import type { BotDocument } from './document.svelte'
  import { playTrial } from './trial'

  const { document }: { document: BotDocument } = $props()
  const { game, contest } = arena
  const { running } = $derived(arena)
  const opponent = $derived({ kind: 'builtIn' as const, id: contest.opponent })
  const opponentLabel = $derived(botLabelOf(game, { name: opponent.id, builtIn: opponent.id }))
  const isOpenBot = (botRef?: BotRef | null): boolean => Boolean(botRef && sameBot(botRef, document.botRef))
  const startProblem = $derived(contest.rejected.find(({ botRef }) => isOpenBot(botRef)))
  const last = $derived(contest.trial?.summary)
  const outcome = $derived(last && isOpenBot(last.contestants[0].botRef) && last.crossTable[0][1])
  const edited = $derived(
    document.sample === undefined && (document.dirty || last?.contestants[0].version !== document.version),
  )
  const [beforeInterval, afterInterval] = $derived(around(t.arena.intervalValue))
  let playButton: HTMLButtonElement

  function play(): Promise<void> {
    return playTrial(document, opponent)
  }

  function onkeydown(event: KeyboardEvent): void {
    const inDialog = (event.target as Element).closest('dialog')
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat && !inDialog) void play()
  }

  function showDetails(): void {
    contest.results = contest.trial
    contest.rejected = []
    arena.view = 'contest'
  }
</script>

<svelte:window {onkeydown} />

<Panel title={t.workshop.quickMatch}>
  {#snippet extra()}
    <select class="small" aria-label={t.workshop.opponent} bind:value={contest.opponent}>
      {#each contest.levels as id (id)}
        <option value={id}>{gameMessages(game).bots[id].level}</option>
      {/each}
    </select>
  {/snippet}

  <button
    bind:this={playButton}
    class="button primary"
    aria-disabled={running !== null}
    aria-keyshortcuts="Control+Enter"
    onclick={play}
  >
    <Avatar face={opponentLabel.face} size={1.9} />
    {t.workshop.playAgainst(opponentLabel.name)}
  </button>

  {#if running}
    {#if running.game !== game || !isOpenBot(running.trialOf)}
      <p class="quiet small">{t.workshop.otherContest}</p>
    {:else if running.progress}
      <TallyCounts score={running.progress.scores[0]} />
    {/if}
    <Progress {running} onstop={() => playButton.focus()} />
  {:else if startProblem && ('failure' in startProblem || document.checked?.error !== null)}
    <p class="problem small selectable">{t.arena.didNotStartBecause(rejectionText(startProblem))}</p>
  {:else if last && outcome}
    <div class={['result arrives', toneOf(outcome)]}>
      <p class="title">{headlineOf(last)}</p>
      <TallyCounts score={outcome} />
      <p class="quiet small">
        {t.arena.edgeValue(edgeText(outcome.edge.value, outcome.edge))} <br />{beforeInterval}<span
          class="range"
        >
          {intervalText(outcome.edge)}
        </span>{afterInterval}
      </p>
      {#if edited}<p class="quiet small">{t.workshop.editedSince}</p>{/if}
      <button class="link small" onclick={showDetails}>
        {t.workshop.details(last.contestants[0].faults.length > 0)}
      </button>
    </div>
  {:else}
    <p class="quiet small">
      {t.workshop.quickMatchNote(appState.games[game].arenaGames)} <kbd>Ctrl</kbd> <kbd>Enter</kbd>
    </p>
  {/if}
</Panel>

<style>
  select {
    min-height: 2em;
  }

  .primary {
    justify-content: start;
    padding-inline: 0.35em 0.6em;
  }

  .result {
    display: grid;
    gap: 0.4rem;
  }

  .title {
    color: var(--tone);
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }

  .range {
    white-space: nowrap;
  }
</style>
