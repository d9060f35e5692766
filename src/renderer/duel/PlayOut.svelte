<!-- @component Says that no card can change the result any more, and offers to skip the rounds that are left. -->
<script lang="ts">
  import type { Seat } from '../../shared/table/seats'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import type { SeatLabels } from '../table/seat-labels'
  import type { TableController } from '../table/table-controller.svelte'
  import { firstClickOnly, useShortcuts } from '../ui/keys'

  interface Props {
    controller: TableController<'duel'>
    labels: SeatLabels
    winner: Seat | null
  }

  const { controller, labels, winner }: Props = $props()
  const text = $derived.by(() => {
    if (winner === null) return t.playOut.draw
    return winner === labels.you ? t.playOut.youWin : t.playOut.wins(labels.occupants[winner].name)
  })

  useShortcuts(() => ({ f: () => controller.playOut() }))
  $effect(() => announce(`${t.playOut.settled} ${text}`))
</script>

<div class="arrives" role="group" aria-label={t.playOut.settled}>
  <p>{text}</p>
  <button
    class="button"
    title={t.playOut.how}
    aria-keyshortcuts="F"
    onclick={firstClickOnly(() => controller.playOut())}
  >
    {t.playOut.finish} <kbd aria-hidden="true">F</kbd>
  </button>
</div>

<style>
  div {
    display: grid;
    gap: 0.5em;
    padding: 0.6em;
    border: var(--hair) solid var(--gold-dark);
    border-radius: 0.8em;
    background: var(--panel);
    font-size: max(11px, 0.85em);
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }

  button {
    min-height: 2.2em;
    padding-inline: 0.5em;
    font-size: 1em;
  }
</style>
