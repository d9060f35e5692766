<!-- @component What a person can do just now: hit, stand, peek, or go on to the next round. -->
<script lang="ts">
  import Eye from '~icons/game-icons/eye-of-horus'
  import { t } from '../locales'
  import type { TableController } from '../table/table-controller.svelte'
  import { onDialog } from '../ui/dialog-events'
  import Icon from '../ui/Icon.svelte'
  import { firstClickOnly, useShortcuts } from '../ui/keys'
  import type { BlackjackScene } from './scene.svelte'

  interface Props {
    controller: TableController<'blackjack'>
    scene: BlackjackScene
    hotseat: boolean
  }

  const { controller, scene, hotseat }: Props = $props()
  const disabled = $derived(controller.seatToMove === null)

  const hit = (): void => controller.move('hit')
  const stand = (): void => controller.move('stand')
  const next = (): void => controller.next()
  /** False once a peek is cancelled, which may happen before main has answered. */
  let wantsPeek = false

  function hide(): void {
    wantsPeek = false
    scene.peeked = null
  }

  async function peek(): Promise<void> {
    const seat = controller.seatToMove
    if (seat === null || scene.peeked) return hide()
    wantsPeek = true
    const view = await controller.peek(seat)
    if (wantsPeek && controller.seatToMove === seat) scene.peeked = { seat, view }
  }

  useShortcuts(() =>
    controller.table.ending
      ? { Space: next, Enter: next }
      : { h: hit, s: stand, p: hotseat ? peek : undefined },
  )
  onDialog(hide)
</script>

<svelte:window onblur={hide} />

<div>
  {#if controller.table.ending}
    <button class="button primary large arrives" onclick={firstClickOnly(next)}>
      {t.blackjack.nextRound} <kbd>{t.common.space}</kbd>
    </button>
  {:else}
    <!-- The two look alike, so that neither passes for advice. -->
    <button class="button large move" aria-disabled={disabled} onclick={firstClickOnly(hit)}>
      {t.blackjack.moves.hit} <kbd>H</kbd>
    </button>
    <button class="button large move" aria-disabled={disabled} onclick={firstClickOnly(stand)}>
      {t.blackjack.moves.stand} <kbd>S</kbd>
    </button>
    {#if hotseat}
      <button
        class="button peek"
        aria-disabled={disabled}
        aria-pressed={scene.peeked !== null}
        onclick={peek}
      >
        <Icon of={Eye} size={1.6} />{t.blackjack.peek} <kbd>P</kbd>
      </button>
    {/if}
  {/if}
</div>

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
    font-size: max(1.2em, 12.5px);
  }

  .move {
    border-color: var(--gold-dark);
  }

  .peek {
    position: absolute;
    bottom: 6em;
    left: calc(50% + 15.4em);
    padding-inline: 0.7em;
    font-size: 0.9em;

    &[aria-pressed='true'] {
      border-color: var(--gold);
      background: var(--lapis);
    }
  }
</style>
