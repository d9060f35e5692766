<!-- @component Which puzzle this is and what it asks, and then its verdict. -->
<script lang="ts">
  import { gradeOf, GRADES, type PuzzleView } from '../../shared/puzzles/types'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import { dateText } from './date-text'
  import { puzzleLabels } from './labels'
  import type { PuzzleController } from './puzzle-controller.svelte'

  const { controller, puzzle }: { controller: PuzzleController; puzzle: PuzzleView } = $props()

  const { ui, game } = $derived(controller)
  const { kind, date, difficulty, verdict, firstTry } = $derived(puzzle)
  const labels = $derived(puzzleLabels(game, puzzle.seat))
  const title = $derived(date ? dateText(date, { day: 'numeric', month: 'long' }) : t.puzzles.titles[kind])
  const reason = $derived(verdict ? ui.reason({ puzzle, verdict, labels }) : '')

  $effect(() => {
    if (reason) announce(reason)
  })
</script>

<Panel {title}>
  {#snippet extra()}
    {#if difficulty !== undefined}
      {const grade = $derived(gradeOf(difficulty))}
      <span class="grade small quiet">
        {t.puzzles.grades[grade]}
        <span class="pips" aria-hidden="true">
          {#each GRADES as each, index (each)}<i class={{ lit: index <= GRADES.indexOf(grade) }}></i>{/each}
        </span>
      </span>
    {/if}
  {/snippet}
  {#if verdict}
    <div class="verdict arrives" data-testid="verdict">
      <h3 class={{ solved: verdict.solved }}>
        <span aria-hidden="true">{verdict.solved ? '✓' : '✕'}</span>
        {verdict.solved ? t.puzzles.solved : t.puzzles.missed}
      </h3>
      <p>{reason}</p>
      <ui.Explanation {puzzle} {verdict} {labels} />
    </div>
  {:else}
    <p>{ui.task(puzzle)}</p>
  {/if}
  {#if !firstTry}<p class="quiet small">{t.puzzles.practice}</p>{/if}
</Panel>

<style>
  .grade {
    display: grid;
    justify-items: end;
    gap: 0.2rem;
    line-height: 1;
    white-space: nowrap;
  }

  .pips {
    display: flex;
    gap: 0.2rem;
  }

  i {
    width: 0.7rem;
    height: 0.25rem;
    border-radius: 1rem;
    background: var(--line);
  }

  .lit {
    background: var(--gold);
  }

  .verdict {
    display: grid;
    gap: 0.5rem;
  }

  h3 {
    color: var(--bad);
    font-size: 1.3rem;
  }

  .solved {
    color: var(--good);
  }
</style>
