<script lang="ts">
  import { other } from '../../../shared/table/seats'
  import { t } from '../../locales'
  import type { PuzzleBoardProps } from '../../puzzles/puzzle-ui'
  import { firstClickOnly, useShortcuts } from '../../ui/keys'
  import Board from '../Board.svelte'
  import type { BlackjackScene } from '../scene.svelte'

  const { scene, labels, puzzle, onmove }: PuzzleBoardProps<'blackjack', BlackjackScene> = $props()

  const promptInstead = $derived.by(() => {
    const { verdict, seat, view } = puzzle
    const words = t.puzzles.blackjack
    if (verdict) return { text: words.better[verdict.explanation.advice.best], hint: t.puzzles.byTheOdds }
    if (scene.event) return undefined
    const opponent = other(seat)
    const hint = words.opponent(
      labels.occupants[opponent].name,
      view.hands[opponent].length - 2,
      view.stood[opponent],
    )
    return { text: t.blackjack.hitOrStand(null), hint }
  })

  const hit = (): void => onmove?.('hit')
  const stand = (): void => onmove?.('stand')

  useShortcuts(() => (onmove ? { h: hit, s: stand } : {}))
</script>

<Board {scene} {labels} {promptInstead} />

{#if !puzzle.verdict}
  <div>
    <button class="button large" aria-disabled={!onmove} onclick={firstClickOnly(hit)}>
      {t.blackjack.moves.hit} <kbd>H</kbd>
    </button>
    <button class="button large" aria-disabled={!onmove} onclick={firstClickOnly(stand)}>
      {t.blackjack.moves.stand} <kbd>S</kbd>
    </button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: calc(50% + 17.7em) 0 auto;
    z-index: 50;
    display: flex;
    justify-content: center;
    gap: 0.7em;
  }

  .large {
    border-color: var(--gold-dark);
    font-size: max(1.2em, 12.5px);
  }
</style>
