<!-- @component What a god says at the start of a duel and at a big hit. It stays until the next reveal. -->
<script lang="ts">
  import { other } from '../../../shared/table/seats'
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { linesOf } from '../../table/seat-labels'
  import type { BoardProps } from '../../table/table-ui'
  import type { DuelScene } from '../scene.svelte'

  /** In penalty points. */
  const BIG_HIT = 7

  const { scene, labels, controller }: BoardProps<'duel', DuelScene> = $props()
  const god = $derived(other(labels.near))

  const line = $derived.by(() => {
    if (!controller || labels.you === null || controller.table.ending) return undefined
    const lines = linesOf('duel', controller.table.seats[god])
    const round = scene.revealed ?? scene.view.rounds.at(-1)
    if (!round) return lines?.start
    if (round.damage < BIG_HIT) return undefined
    return round.attacker === god ? lines?.hits : lines?.isHit
  })
  const speech = $derived(line && t.ladder.says(labels.occupants[god].name, line))

  $effect(() => {
    if (speech) announce(speech)
  })
</script>

{#if line}
  {#key line}<p class="arrives" data-testid="god-line">{line}</p>{/key}
{/if}

<style>
  p {
    position: absolute;
    inset: 6em auto auto 1.3em;
    max-width: 11.4em;
    padding: 0.5em 0.75em;
    border-radius: 0.8em;
    background: var(--ivory);
    box-shadow: 0 0.3em 0.9em #0007;
    color: var(--ink);
    font-family: var(--title-font);
    font-weight: 700;
    line-height: 1.2;
    pointer-events: none;

    &::before {
      content: '';
      position: absolute;
      inset: -0.35em auto auto 1.45em;
      width: 0.8em;
      height: 0.8em;
      background: inherit;
      rotate: 45deg;
    }
  }
</style>
