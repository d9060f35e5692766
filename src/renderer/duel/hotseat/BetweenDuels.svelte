<!-- @component How a duel of a best-of match ended, and the way on to the next. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { other } from '../../../shared/table/seats'
  import type { Ending } from '../../../shared/table/types'
  import { announce } from '../../app/messages.svelte'
  import { navigation } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import { figuresByName, type SeatLabels } from '../../table/seat-labels'
  import type { TableController } from '../../table/table-controller.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import { SOUNDS } from '../../ui/cards/sounds'
  import { firstClickOnly, focused, useShortcuts } from '../../ui/keys'
  import { play } from '../../ui/sound'

  interface Props {
    controller: TableController<'duel'>
    labels: SeatLabels
    ending: Ending<'duel'>
  }

  const { controller, labels, ending }: Props = $props()
  const { seats, series } = $derived(controller.table)
  const { winner, points } = $derived(ending)
  const verdict = $derived(
    winner === null
      ? t.hotseat.drawnDuel
      : t.hotseat.takesDuel(labels.occupants[winner].name, points[other(winner)] - points[winner]),
  )
  const score = $derived(t.hotseat.matchScore(figuresByName(labels, series.wins)))

  // Not Space or Enter, which a player may still be pressing to hurry the last animation.
  useShortcuts(() => ({ n: () => controller.next() }))

  onMount(() => {
    announce(`${verdict}. ${score}`)
    if (controller.hasPlayed) play(winner === null ? SOUNDS.draw : SOUNDS.win)
  })
</script>

<section class="arrives" aria-label={t.hotseat.duelResult} tabindex="-1" {@attach focused}>
  {#if winner !== null}<Avatar face={labels.occupants[winner].face} size={3.6} />{/if}
  <h1>{verdict}</h1>
  <p>{score}</p>
  <div class="row">
    <button class="button primary" aria-keyshortcuts="N" onclick={firstClickOnly(() => controller.next())}>
      {t.hotseat.nextDuel} <kbd aria-hidden="true">N</kbd>
    </button>
    <button
      class="button"
      onclick={firstClickOnly(() =>
        navigation.open({ to: 'replay', past: { game: 'duel', seats, ...ending } }),
      )}
    >
      {t.table.review}
    </button>
  </div>
</section>

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 60;
    display: grid;
    justify-items: center;
    gap: 0.7em;
    width: max(25em, 255px);
    padding: 1.3em;
    border: var(--hair) solid var(--gold-dark);
    border-radius: 1.2em;
    outline: none;
    background: var(--panel);
    box-shadow: 0 0.6em 2.4em #000a;
    text-align: center;
    overflow-wrap: anywhere;
    transform: translate(-50%, -50%);
  }

  h1 {
    color: var(--gold-light);
    font-size: 1.6em;
  }
</style>
