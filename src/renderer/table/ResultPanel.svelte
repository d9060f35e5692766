<!-- @component The result of a game or of a match, and what the player can do next. -->
<script lang="ts" generics="G extends GameId">
  import { onMount } from 'svelte'
  import Laurels from '~icons/game-icons/laurels'
  import type { GameId } from '../../shared/games'
  import type { Occupant } from '../../shared/table/schemas'
  import { other, pairFor, type Pair, type Seat } from '../../shared/table/seats'
  import { scriptSeat } from '../../shared/table/types'
  import { call } from '../app/bridge'
  import { announce } from '../app/messages.svelte'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import { SOUNDS } from '../ui/cards/sounds'
  import Icon from '../ui/Icon.svelte'
  import { firstClickOnly, focused, useShortcuts } from '../ui/keys'
  import { play } from '../ui/sound'
  import { builtInOccupants, rememberBot } from './occupants'
  import { concessionOf, figuresByName, labelOf, verdictOf, type SeatLabels } from './seat-labels'
  import type { TableController } from './table-controller.svelte'

  interface Props {
    game: G
    controller: TableController<G>
    labels: SeatLabels
    winner: Seat | null
    otherGame: boolean
  }

  const { game, controller, labels, winner, otherGame }: Props = $props()
  const { seats, ending, inMatch, series } = $derived(controller.table)
  const figures: Pair<number> = $derived(inMatch ? series.wins : (ending?.points ?? [0, 0]))
  const unit = $derived(gameMessages(game).resultUnit)
  const lost = $derived(labels.you !== null && winner === other(labels.you))

  let readingLog = $state(false)

  const isPractice = $derived(controller.id === 'practice')
  /** What follows practice is a real game, and there is room for one of those at a time. */
  const canRematch = $derived(!(isPractice && otherGame))

  async function playForReal(players: Pair<Occupant>): Promise<void> {
    const { stamp } = await call('table:playForReal', { ...controller.position, seats: players })
    navigation.undealt = stamp
    navigation.go(game)
  }

  function rematch(changed?: Pair<Occupant>): void {
    if (controller.busy) return
    if (isPractice) void playForReal(changed ?? seats)
    else controller.next(changed)
    if (isPractice || changed) void rememberBot(game, changed ?? seats)
  }

  // Not Space or Enter, which a player may still be pressing to hurry the last animation or to deal on.
  useShortcuts(() => (canRematch ? { r: () => rematch() } : {}))

  function review(): void {
    if (ending) navigation.open({ to: 'replay', past: { game, seats, ...ending } })
  }

  onMount(() => {
    announce(`${verdictOf(labels, winner)}. ${figuresByName(labels, figures)} (${unit})`)
    if (controller.hasPlayed) play(winner === null ? SOUNDS.draw : lost ? SOUNDS.loss : SOUNDS.win)
  })
</script>

<section class="arrives" aria-label={t.table.result} tabindex="-1" {@attach focused}>
  <div class="portraits">
    {#if winner === null}
      {#each labels.occupants as { face }, seat (seat)}<Avatar {face} size={4.4} />{/each}
    {:else}
      <span class="wreath"><Icon of={Laurels} size={8.4} /></span>
      <Avatar face={labels.occupants[winner].face} size={4.4} />
    {/if}
  </div>
  <h1>{verdictOf(labels, winner)}</h1>
  {#if ending?.conceded}<p>{concessionOf(labels, ending.conceded)}</p>{/if}
  <p class="figures">
    <span class="clipped">{labels.occupants[labels.near].name}</span>
    <b class="title">{figures[labels.near]} : {figures[other(labels.near)]}</b>
    <span class="clipped">{labels.occupants[other(labels.near)].name}</span>
    <small class="quiet">{unit}</small>
  </p>
  <!-- The result lies over the hands that decided it. -->
  {#if inMatch && ending && !ending.conceded}<p>
      {t.table.lastTotals(figuresByName(labels, ending.points))}
    </p>{/if}

  <div class="row">
    {#if canRematch}
      <button class="button primary" aria-keyshortcuts="R" onclick={firstClickOnly(() => rematch())}>
        {isPractice ? t.table.playForReal : t.table.rematch} <kbd aria-hidden="true">R</kbd>
      </button>
    {:else}
      <button class="button primary" onclick={firstClickOnly(() => navigation.go(game))}>
        {t.table.backToRealGame}
      </button>
    {/if}
    <button class="button" onclick={firstClickOnly(review)}>
      {inMatch ? t.table.replayLast : t.table.review}
    </button>
    {#if scriptSeat(seats) !== undefined}
      <button class="button" onclick={() => (readingLog = true)}>{t.table.botLog}</button>
    {/if}
    <button class="button" onclick={firstClickOnly(() => controller.leave())}>
      {isPractice ? t.common.back : t.table.changePlayers}
    </button>
  </div>

  {#if labels.you !== null && canRematch}
    {const you = $derived(labels.you)}
    <div class="row levels">
      <span class="quiet">{isPractice ? t.table.otherLevelForReal : t.table.otherLevel}</span>
      {#each builtInOccupants(game, seats).filter(({ id }) => id !== seats[other(you)].id) as bot (bot.id)}
        {const { name, level, face, style } = $derived(labelOf(game, bot))}
        <button
          class="button ghost"
          title={style}
          aria-label={t.table.rematchWith(name, level)}
          onclick={firstClickOnly(() => rematch(pairFor(you, seats[you], bot)))}
        >
          <Avatar {face} size={1.9} />{level}
        </button>
      {/each}
    </div>
  {/if}
</section>

{#if readingLog}
  {#await import('./BotLog.svelte') then { default: BotLog }}
    <BotLog position={controller.position} onclose={() => (readingLog = false)} />
  {/await}
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    z-index: 200;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.9em;
    width: 36em;
    height: fit-content;
    margin: auto;
    padding: 1.2em 1.4em 1.5em;
    border: 0.1em solid var(--gold);
    border-radius: 1.5em;
    background: radial-gradient(ellipse at 50% 0, var(--lapis), var(--ground) 70%);
    box-shadow:
      0 1em 3em #000b,
      0 0 0 100vmax #0005;
    text-align: center;
    outline: none;
  }

  .portraits {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    height: 7.4em;
  }

  .wreath {
    position: absolute;
    translate: 0 0.35em;
    transition: scale calc(var(--pace) * 450ms) cubic-bezier(0.3, 1.6, 0.5, 1);

    @starting-style {
      scale: 0.5;
    }
  }

  h1 {
    color: var(--gold-light);
    font-size: 2.5em;
    overflow-wrap: anywhere;
  }

  .figures {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0 1em;
    width: 100%;
    text-align: left;

    > :first-child {
      text-align: right;
    }

    b {
      font-size: 2.1em;
    }

    small {
      grid-column: 1 / -1;
      text-align: center;
    }
  }

  .row {
    justify-content: center;
  }

  .levels {
    font-size: 0.85em;

    span {
      width: 100%;
    }

    button {
      padding-inline: 0.25em 0.8em;
    }
  }
</style>
