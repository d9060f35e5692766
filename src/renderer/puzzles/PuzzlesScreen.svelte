<script lang="ts">
  import { PUZZLE_KINDS } from '../../shared/puzzles/types'
  import { GAME_IDS } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { GAME_UIS } from '../games'
  import { t } from '../locales'
  import Felt from '../ui/cards/Felt.svelte'
  import Choice from '../ui/Choice.svelte'
  import { latest } from '../ui/latest.svelte'
  import Stage from '../ui/Stage.svelte'
  import Actions from './Actions.svelte'
  import { puzzleLabels } from './labels'
  import MistakeList from './MistakeList.svelte'
  import { PuzzleController } from './puzzle-controller.svelte'
  import type { PuzzleUi } from './puzzle-ui'
  import PuzzlePanel from './PuzzlePanel.svelte'
  import RatingPanel from './RatingPanel.svelte'
  import { selection } from './selection.svelte'
  import StreakPanel from './StreakPanel.svelte'

  /** By then the puzzle is on screen. */
  const WARM_UP_AFTER_MS = 500

  const opened = latest(async () => {
    const { game, kind } = selection
    const [{ puzzleUi }, state] = await Promise.all([
      GAME_UIS[game].loadPuzzles(),
      call('puzzles:open', { game, kind }),
    ])
    return new PuzzleController(game, kind, puzzleUi as PuzzleUi, state)
  })
  const controller = $derived(opened.current)
  const isCurrent = $derived(controller?.game === selection.game && controller.kind === selection.kind)

  // The first answer would otherwise wait for the coach's thread to start.
  $effect(() => {
    const { game } = selection
    const timer = setTimeout(() => call('coach:warm', { game }), WARM_UP_AFTER_MS)
    return () => clearTimeout(timer)
  })

  $effect(() => {
    const current = controller
    return () => current?.close()
  })
</script>

<svelte:window onfocus={() => controller?.refresh()} />

<Stage>
  <Felt busy={!isCurrent || controller?.busy}>
    {#if controller?.shown}
      {const { puzzle, scene } = $derived(controller.shown)}
      {#key scene}
        <controller.ui.Board
          scene={scene as never}
          {puzzle}
          labels={puzzleLabels(controller.game, puzzle.seat)}
          refuting={controller.refuting}
          onmove={controller.busy || puzzle.verdict ? undefined : (move) => controller.move(move)}
        />
      {/key}
    {:else if controller}
      {#key controller}<MistakeList {controller} />{/key}
    {/if}
  </Felt>

  {#snippet side()}
    <h1 class="spoken">{t.system.screens.puzzles}</h1>
    <div class="choices">
      <Choice
        label={t.puzzles.game}
        options={GAME_IDS.map((value) => ({ value, label: t.system.screens[value] }))}
        value={selection.game}
        onchange={(game) => (selection.game = game)}
      />
      <Choice
        label={t.puzzles.kind}
        options={PUZZLE_KINDS.map((value) => ({ value, label: t.puzzles.kinds[value] }))}
        value={selection.kind}
        onchange={(kind) => (selection.kind = kind)}
      />
    </div>
    {#if controller}
      {#if controller.shown}<PuzzlePanel {controller} puzzle={controller.shown.puzzle} />{/if}
      <div class={{ answered: controller.shown?.puzzle.verdict }}>
        {#if controller.kind === 'daily'}
          <StreakPanel standing={controller.standing} />
        {:else if controller.kind === 'rated'}
          <RatingPanel standing={controller.standing} change={controller.shown?.puzzle.ratingChange} />
        {/if}
      </div>
    {/if}
  {/snippet}

  {#snippet actions()}
    {#if controller}<Actions {controller} />{/if}
  {/snippet}
</Stage>

<style>
  .choices {
    display: grid;
    gap: 0.4rem;

    :global(label) {
      padding-inline: 0.4em;
    }
  }

  /* In a low window the verdict needs the room, so the rating or streak keeps one line, which stays in view. */
  @container page (height < 44rem) {
    .answered {
      position: sticky;
      bottom: 0;
      box-shadow: 0 -0.2rem 0 0.2rem var(--ground);
      background: var(--ground);

      :global(header ~ *) {
        display: none;
      }
    }
  }
</style>
