<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { other, SEATS } from '../../shared/table/seats'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Nameplate from '../table/Nameplate.svelte'
  import Prompt from '../table/Prompt.svelte'
  import { figuresByName } from '../table/seat-labels'
  import type { BoardProps } from '../table/table-ui'
  import Card from '../ui/cards/Card.svelte'
  import { firstClickOnly, useShortcuts } from '../ui/keys'
  import { cardShortcuts, keyOf } from './card-keys'
  import CardFace from './CardFace.svelte'
  import CardsLeft from './CardsLeft.svelte'
  import CardAdvice from './coach/CardAdvice.svelte'
  import { AttackSecrecy } from './hotseat/attack-secrecy.svelte'
  import BetweenDuels from './hotseat/BetweenDuels.svelte'
  import HandOver from './hotseat/HandOver.svelte'
  import MatchScore from './hotseat/MatchScore.svelte'
  import GodLine from './ladder/GodLine.svelte'
  import { isHandFaceDown, layOut } from './layout'
  import PlayArea from './PlayArea.svelte'
  import PlayOut from './PlayOut.svelte'
  import { describeDamage, promptOf } from './prompt'
  import type { DuelScene } from './scene.svelte'

  const {
    scene,
    labels,
    ending,
    controller,
    onCard,
  }: BoardProps<'duel', DuelScene> & { onCard?: Snippet<[key: string]> } = $props()

  let hands: HTMLElement
  const scores: HTMLElement[] = $state([])
  const cardButtons = (): HTMLElement[] => [...hands.querySelectorAll('button')]
  const secrecy = untrack(() => new AttackSecrecy(cardButtons, scene.view.laid && Boolean(controller)))

  const { view } = $derived(scene)
  const isHotseat = $derived(labels.mode === 'hotseat')
  const isOver = $derived(view.turn === null || Boolean(ending))
  /** From the moment that a hotseat attack is picked until the defender takes over. */
  const awaitingHandOver = $derived(
    isHotseat && !isOver && scene.cardsInPlay === 1 && secrecy.handOver !== null,
  )
  const seatToMove = $derived(awaitingHandOver ? null : (controller?.seatToMove ?? null))
  const prompt = $derived(isOver ? { text: t.duel.over } : promptOf(scene, labels, secrecy))

  function pick(card: number, byClick: boolean): void {
    if (seatToMove === null) return
    if (view.laid) secrecy.defencePicked()
    else secrecy.attackPicked(byClick)
    controller?.move(card)
  }

  $effect(() => {
    if (seatToMove !== null && !view.laid) untrack(() => secrecy.attackAwaited())
  })

  useShortcuts(() =>
    seatToMove === null ? {} : cardShortcuts(view.hands[seatToMove], hands, (card) => pick(card, false)),
  )

  $effect(() => {
    const { revealed } = scene
    if (revealed)
      announce(`${t.duel.roundCards(revealed.attack, revealed.defence)} ${describeDamage(revealed, labels)}`)
  })

  const penalties = $derived(
    controller && view.penalties.some(Boolean) ? figuresByName(labels, view.penalties) : '',
  )
  $effect(() => {
    if (penalties) announce(t.duel.penalties(penalties))
  })
</script>

<svelte:window onpointermove={isHotseat ? (event) => secrecy.pointerMoved(event) : undefined} />

<PlayArea
  {scene}
  awaited={seatToMove === null ? null : view.laid ? 'defence' : 'attack'}
  score={scores[other(view.attacker)]}
/>

{#each SEATS as seat (seat)}
  <Nameplate
    occupantLabel={labels.occupants[seat]}
    near={seat === labels.near}
    status={isOver ? '' : seat === view.attacker ? t.duel.attacking : t.duel.defending}
    active={!isOver && seat === view.turn}
    score={view.penalties[seat]}
    scoreLabel={t.duel.penalty}
    bind:scoreElement={scores[seat]}
  />
  <p class="spoken">{t.duel.cardsLeft(labels.occupants[seat].name, view.hands[seat].join(', '))}</p>
  {#if isHandFaceDown(labels, seat)}<CardsLeft hand={view.hands[seat]} />{/if}
{/each}

<Prompt {...prompt} y={4.9} width={48} speech={controller?.busy || isOver ? '' : prompt.text} />

<div
  class={['hands', { 'hide-pointer': awaitingHandOver }]}
  bind:this={hands}
  onfocusin={() => (secrecy.isShowing = true)}
  data-testid="cards"
>
  {#key scene.deals}
    {#each layOut(scene, labels) as { key, card, holder, ...placed } (key)}
      {const dimmed = $derived(
        isHotseat && holder !== undefined && (awaitingHandOver || holder !== view.turn),
      )}
      <Card {...placed} {dimmed}>
        {#if card !== null}<CardFace {card} />{/if}
        {#snippet control()}
          {#if card !== null && holder !== undefined && holder === seatToMove}
            <button
              aria-label={t.duel.play(card)}
              aria-keyshortcuts={keyOf(card)}
              aria-describedby="advice-{card}"
              onclick={firstClickOnly((event) => pick(card, event.detail > 0))}
            ></button>
            {#if controller}<CardAdvice {controller} {card} />{/if}
          {/if}
          {@render onCard?.(key)}
        {/snippet}
      </Card>
    {/each}
  {/key}
</div>

{#if controller}<GodLine {scene} {labels} {controller} />{/if}
{#if controller?.table.guided && !ending}
  {#await import('./Guide.svelte') then { default: Guide }}<Guide
      {view}
      onskip={() => controller.leave()}
    />{/await}
{/if}
{#if awaitingHandOver && !controller?.busy}
  <HandOver needsClick={secrecy.handOver === 'click'} ondone={() => (secrecy.handOver = null)} />
{/if}
{#if controller}
  {const { settled, inMatch, verdict } = $derived(controller.table)}
  <div class="notes">
    {#if isHotseat && !verdict && (inMatch || !ending)}<MatchScore table={controller.table} {labels} />{/if}
    {#if settled && !controller.watching && !awaitingHandOver}
      <PlayOut {controller} {labels} winner={settled.winner} />
    {/if}
  </div>
  {#if ending && inMatch && !verdict}<BetweenDuels {controller} {labels} {ending} />{/if}
{/if}

<style>
  .hands {
    position: absolute;
    inset: 0;
  }

  /* Left of the play area, opposite the pile. */
  .notes {
    position: absolute;
    top: calc(50% - 2em);
    right: calc(50% + 13.6em);
    display: grid;
    gap: 0.35em;
    width: clamp(11.4em, 50% - 14.4em, 135px);
    translate: 0 -50%;
  }

  /* A pointer left over the hand would mark the card that was picked. */
  .hide-pointer :global(.card) {
    cursor: none;
  }
</style>
