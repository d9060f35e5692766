<!-- @component The result of a game or of a match, and what the player can do next. -->
<script lang="ts" generics="G extends GameId">
  import { onMount } from 'svelte'
  import Laurels from '~icons/game-icons/laurels'
  import type { GameId } from '../../shared/games'
  import { levelOf } from '../../shared/table/ladder'
  import type { Occupant } from '../../shared/table/schemas'
  import { other, pairFor, type Pair, type Seat } from '../../shared/table/seats'
  import { outcomeFor } from '../../shared/table/tally'
  import { scriptSeat } from '../../shared/table/types'
  import { appState, reloadPlayers } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { announce } from '../app/messages.svelte'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import { SOUNDS } from '../ui/cards/sounds'
  import Icon from '../ui/Icon.svelte'
  import { firstClickOnly, focused, useShortcuts } from '../ui/keys'
  import { play } from '../ui/sound'
  import LadderResult from './LadderResult.svelte'
  import { isMatched, rememberBot, standingOf, withMatchedLevel, withPreferredBot } from './occupants'
  import RematchLevels from './RematchLevels.svelte'
  import ResultFigures from './ResultFigures.svelte'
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
  const { seats, ending, inMatch, series, stamp, guided } = $derived(controller.table)
  const { resultUnit, result } = $derived(gameMessages(game))
  const lost = $derived(labels.you !== null && winner === other(labels.you))
  const far = $derived(other(labels.near))
  /** The score alone does not explain such a match's winner. */
  const isGivenUp = $derived(
    inMatch &&
      winner !== null &&
      ending?.conceded?.reason !== 'fault' &&
      series.wins[winner] <= series.wins[other(winner)],
  )

  // The game may have changed the rating, and so the level that comes next.
  const reloaded = reloadPlayers()
  const standing = $derived(standingOf(game, seats))
  /** The player's standing, if this game counted for it. */
  const rated = $derived(standing?.latest?.stamp === stamp ? standing : undefined)
  const wasOnLadder = $derived(
    labels.you !== null &&
      seats[far].kind === 'bot' &&
      levelOf(appState.games[game].ladder, seats[far].id) !== undefined,
  )
  /** The player did not choose the guide's bot, so their own choice follows it. */
  const nextSeats = $derived(guided ? withPreferredBot(game, seats) : withMatchedLevel(game, seats))
  const isOnLadder = $derived(wasOnLadder || isMatched(game, nextSeats))

  let readingLog = $state(false)

  const isPractice = $derived(controller.id === 'practice')
  /** What follows practice is a real game, and there is room for one of those at a time. */
  const canRematch = $derived(!(isPractice && otherGame))

  async function playForReal(players: Pair<Occupant>): Promise<void> {
    const real = await call('table:playForReal', { ...controller.position, seats: players })
    navigation.undealt = real.stamp
    navigation.go(game)
  }

  const rematchLabel = $derived.by(() => {
    if (isPractice) return t.table.playForReal
    return nextSeats[far].id === seats[far].id
      ? t.table.rematch
      : t.ladder.next(labelOf(game, nextSeats[far]).name)
  })

  /** `chosen` is another opponent, and `matched` says that Match me picked it. */
  async function rematch(chosen?: Occupant, matched = false): Promise<void> {
    await reloaded
    if (controller.busy) return
    const players = chosen ? pairFor(far, chosen, seats[labels.near]) : nextSeats
    const isSame = players[far].kind === seats[far].kind && players[far].id === seats[far].id
    if (chosen || isPractice) void rememberBot(game, players, chosen ? matched : isMatched(game, players))
    if (isPractice) await playForReal(players)
    else controller.next(isSame ? undefined : players)
  }

  // Not Space or Enter, which a player may still be pressing to hurry the last animation or to deal on.
  useShortcuts(() => (canRematch ? { r: () => rematch() } : {}))

  function review(): void {
    if (ending) navigation.open({ to: 'replay', past: { game, seats, ...ending } })
  }

  onMount(async () => {
    const figures = inMatch
      ? `${figuresByName(labels, series.wins)} (${resultUnit})`
      : ending && result?.points(figuresByName(labels, ending.points))
    announce(`${verdictOf(labels, winner)}. ${figures}`)
    await reloaded
    const win = rated?.latest?.firstWin ? SOUNDS.firstWin : SOUNDS.win
    if (controller.hasPlayed) play(winner === null ? SOUNDS.draw : lost ? SOUNDS.loss : win)
  })
</script>

<section
  class={['arrives', { wide: isOnLadder }]}
  aria-label={t.table.result}
  tabindex="-1"
  {@attach focused}
>
  <div class="portraits">
    {#if winner === null}
      {#each labels.occupants as { face }, seat (seat)}<Avatar {face} size={4.4} />{/each}
    {:else}
      {#if rated?.latest?.firstWin}<span class="rays"></span>{/if}
      <span class="wreath"><Icon of={Laurels} size={8.4} /></span>
      <Avatar face={labels.occupants[winner].face} size={4.4} />
    {/if}
  </div>
  <h1>{verdictOf(labels, winner)}</h1>
  {#if isGivenUp && winner !== null}
    <p>{t.table.gaveUpMatch(labels.occupants[other(winner)].name)}</p>
  {:else if ending?.conceded}
    <p>{concessionOf(labels, ending.conceded)}</p>
  {/if}
  <ResultFigures table={controller.table} {labels} />
  {#if wasOnLadder}
    {#await reloaded then}
      <LadderResult {game} opponent={seats[far]} outcome={outcomeFor(labels.near, winner)} standing={rated} />
    {/await}
  {/if}

  <div class="row">
    {#if canRematch}
      <button class="button primary" aria-keyshortcuts="R" onclick={firstClickOnly(() => rematch())}>
        {rematchLabel} <kbd aria-hidden="true">R</kbd>
      </button>
    {:else}
      <button class="button primary" onclick={firstClickOnly(() => navigation.go(game))}>
        {t.table.backToRealGame}
      </button>
    {/if}
    <button class="button" onclick={firstClickOnly(review)}>
      {inMatch ? (result?.reviewLast ?? t.table.replayLast) : t.table.review}
    </button>
    {#if scriptSeat(seats) !== undefined}
      <button class="button" onclick={() => (readingLog = true)}>{t.table.botLog}</button>
    {/if}
    <button class="button" onclick={firstClickOnly(() => controller.leave())}>
      {isPractice ? t.common.back : t.table.changePlayers}
    </button>
  </div>

  {#if labels.you !== null && canRematch}
    <RematchLevels
      {game}
      seats={nextSeats}
      opponent={nextSeats[far]}
      label={isPractice ? t.table.otherLevelForReal : t.table.otherLevel}
      onchoose={rematch}
      onmatch={(on) => rememberBot(game, guided ? nextSeats : seats, on)}
    />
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
    box-shadow: 0 1em 3em #000b;
    text-align: center;
    outline: none;
  }

  .wide {
    width: clamp(46em, 100% - 2em, 490px);
    overflow: clip;
  }

  .rays {
    position: absolute;
    z-index: -1;
    width: 36em;
    height: 36em;
    background: repeating-conic-gradient(#e9bd5c55 0 6deg, transparent 6deg 15deg);
    mask-image: radial-gradient(closest-side, black 10%, transparent 75%);
    transition:
      scale calc(var(--pace) * 900ms) var(--glide),
      rotate calc(var(--pace) * 1600ms) var(--glide);

    @starting-style {
      rotate: -45deg;
      scale: 0;
    }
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

  .row {
    justify-content: center;
  }
</style>
