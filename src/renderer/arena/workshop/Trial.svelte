<!-- @component One click from the open bot to a verdict on it. -->
<script lang="ts">
  import { sameEntrant } from '../../../shared/arena/contests'
  import { appState } from '../../app/app-state.svelte'
  import { gameMessages, t } from '../../locales'
  import Avatar from '../../ui/Avatar.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { arena } from '../arena.svelte'
  import Progress from '../Progress.svelte'
  import TallyFigures from '../TallyFigures.svelte'
  import { edgeText, figureOf, headlineOf, intervalText, obstacleText, toneOf } from '../wording'
  import type { BotDocument } from './document.svelte'

  const { document }: { document: BotDocument } = $props()
  const { game, ring } = arena
  const { running } = $derived(arena)
  const partner = $derived({ kind: 'builtIn' as const, id: ring.partner })
  const obstacle = $derived(ring.obstacles.find(({ entrant }) => sameEntrant(entrant, document.entrant)))
  const last = $derived(ring.results.match?.summary)
  const outcome = $derived(last && sameEntrant(last.entries[0], document.entrant) && last.crossTable[0][1])
  const edited = $derived(document.dirty || (last?.entries[0].version ?? '') !== document.version)
  let playButton: HTMLButtonElement

  function play(): Promise<void> {
    return arena.play({
      game,
      entrants: [document.entrant, partner],
      games: appState.games[game].arenaGames,
      seed: null,
    })
  }

  function onkeydown(event: KeyboardEvent): void {
    const inDialog = (event.target as Element).closest('dialog')
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat && !inDialog) void play()
  }

  function showDetails(): void {
    ring.shown = 'match'
    ring.obstacles = []
    arena.view = 'contest'
  }
</script>

<svelte:window {onkeydown} />

<Panel title={t.workshop.trial}>
  {#snippet extra()}
    <select class="small" aria-label={t.workshop.opponent} bind:value={ring.partner}>
      {#each appState.games[game].bots.filter((bot) => bot.contestant) as { id } (id)}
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
    <Avatar face={figureOf(game, partner).face} size={1.9} />
    {t.workshop.playAgainst(figureOf(game, partner).name)}
  </button>

  {#if running}
    {#if running.game === game && sameEntrant(running.entrants[0], document.entrant)}
      <TallyFigures score={running.scores[0]} />
    {:else}
      <p class="quiet small">{t.workshop.otherContest}</p>
    {/if}
    <Progress fraction={running.fraction} oncancel={() => playButton.focus()} />
  {:else if obstacle && ('failure' in obstacle || document.checked?.error !== null)}
    <p class="problem small selectable">{t.arena.didNotStart}. {obstacleText(obstacle)}</p>
  {:else if last && outcome}
    <div class={['result arrives', toneOf(outcome)]}>
      <p class="title">{headlineOf(last)}</p>
      <TallyFigures score={outcome} />
      <p class="quiet small">
        {t.arena.edge}
        {edgeText(outcome.edge.value, outcome.edge)} <br />{t.arena.interval}:
        <span class="range">{intervalText(outcome.edge)}</span>
      </p>
      {#if edited}<p class="quiet small">{t.workshop.editedSince}</p>{/if}
      <button class="link small" onclick={showDetails}>
        {t.workshop.details(last.entries[0].faults.length > 0)}
      </button>
    </div>
  {:else}
    <p class="quiet small">
      {t.workshop.trialNote(appState.games[game].arenaGames)} <kbd>Ctrl</kbd> <kbd>Enter</kbd>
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
