<!-- @component The duel's table with both hands open, since a puzzle is worked out from both. -->
<script lang="ts">
  import { other, SEATS } from '../../../shared/table/seats'
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import type { PuzzleBoardProps } from '../../puzzles/puzzle-ui'
  import Nameplate from '../../table/Nameplate.svelte'
  import Prompt from '../../table/Prompt.svelte'
  import Card from '../../ui/cards/Card.svelte'
  import { firstClickOnly, useShortcuts } from '../../ui/keys'
  import { cardShortcuts, keyOf } from '../card-keys'
  import CardFace from '../CardFace.svelte'
  import { layOut } from '../layout'
  import PlayArea from '../PlayArea.svelte'
  import { describeDamage } from '../prompt'
  import type { DuelScene } from '../scene.svelte'
  import JudgedHand from './JudgedHand.svelte'
  import { promptOf } from './text'

  const props: PuzzleBoardProps<'duel', DuelScene> = $props()
  const { scene, labels, puzzle, onmove } = $derived(props)

  let hands: HTMLElement
  const scores: HTMLElement[] = $state([])

  const { view } = $derived(scene)
  const { seat, verdict } = $derived(puzzle)
  const prompt = $derived(promptOf(props))
  /** The judged hand takes the place of the player's own. */
  const cards = $derived(
    layOut(scene, { ...labels, mode: 'watch' }).filter(({ holder }) => !verdict || holder !== seat),
  )
  const spokenHands = $derived(
    [seat, other(seat)].map((each) =>
      t.duel.cardsLeft(labels.occupants[each].name, view.hands[each].join(', ')),
    ),
  )

  useShortcuts(() => (onmove ? cardShortcuts(view.hands[seat], hands, onmove) : {}))

  $effect(() => {
    const { revealed } = scene
    if (revealed)
      announce(`${t.duel.roundCards(revealed.attack, revealed.defence)} ${describeDamage(revealed, labels)}`)
  })
</script>

<PlayArea
  {scene}
  awaited={onmove ? (view.laid ? 'defence' : 'attack') : null}
  score={scores[other(view.attacker)]}
/>

{#each SEATS as each (each)}
  <Nameplate
    occupantLabel={labels.occupants[each]}
    near={each === seat}
    status={verdict || view.turn === null ? '' : each === view.attacker ? t.duel.attacking : t.duel.defending}
    active={!verdict && each === view.turn}
    score={view.penalties[each]}
    scoreLabel={t.duel.penalty}
    bind:scoreElement={scores[each]}
  />
{/each}
<p class="spoken">{spokenHands.join('. ')}</p>

<Prompt
  {...prompt}
  y={4.9}
  width={48}
  speech={onmove ? `${prompt.text} ${spokenHands.join('. ')}` : verdict ? prompt.text : ''}
/>

<div class="hands" bind:this={hands}>
  {#each cards as { key, card, holder, ...placed } (key)}
    <Card {...placed}>
      {#if card !== null}<CardFace {card} />{/if}
      {#snippet control()}
        {#if onmove && card !== null && holder === seat}
          <button
            aria-label={t.duel.play(card)}
            aria-keyshortcuts={keyOf(card)}
            onclick={firstClickOnly(() => onmove(card))}
          ></button>
        {/if}
      {/snippet}
    </Card>
  {/each}
  {#if verdict}<JudgedHand explanation={verdict.explanation} />{/if}
</div>

<style>
  .hands {
    position: absolute;
    inset: 0;
  }
</style>
