<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onDestroy, untrack } from 'svelte'
  import type { GameId } from '../../shared/games'
  import type { TableId } from '../../shared/table/schemas'
  import type { TableView } from '../../shared/table/types'
  import { navigation } from '../app/navigation.svelte'
  import { gameMessages, t } from '../locales'
  import Felt from '../ui/cards/Felt.svelte'
  import { focused } from '../ui/keys'
  import Stage from '../ui/Stage.svelte'
  import BackToPractice from './BackToPractice.svelte'
  import Outcome from './ResultPanel.svelte'
  import Score from './Score.svelte'
  import { castOf } from './seat-labels'
  import { Sitting } from './table-controller.svelte'
  import type { Room, Scene } from './table-ui'
  import TableActions from './TableActions.svelte'
  import WatchControls from './WatchControls.svelte'

  interface Props {
    room: Room<G, S>
    id: TableId
    table: TableView<G>
    /** Whether this game is also under way at its other table, for real or as practice. */
    otherGame: boolean
    onleave(): void
  }

  const { room, id, table, otherGame, onleave }: Props = $props()

  const scene = untrack(() => room.sceneOf(table.view))
  const sitting = untrack(() => new Sitting(id, table, scene, onleave))
  const cast = $derived(castOf(room.game, sitting.table.seats))
  const isOver = $derived(sitting.table.inMatch ? sitting.table.verdict : sitting.table.ending)

  // Before the first drawing, which would otherwise announce a turn ahead of its deal.
  untrack(() => sitting.begin(navigation.undealt === table.stamp))
  navigation.undealt = null
  onDestroy(() => sitting.close())
</script>

<Stage>
  <Felt busy={sitting.busy}>
    <room.Board {scene} {cast} {sitting} ending={sitting.table.ending} />
    {#if isOver}
      <Outcome game={room.game} {sitting} {cast} {otherGame} winner={isOver.winner} />
    {:else if sitting.table.botGone}
      <div class="retry gone" role="alert">
        <p>{t.table.botGone}</p>
        <button class="button primary" onclick={() => sitting.leave()}>{t.table.leaveForFree}</button>
      </div>
    {:else if sitting.botIsToMove && !sitting.busy && !sitting.watching}
      <button class="button primary retry" onclick={() => sitting.step()} {@attach focused}>
        {t.table.askAgain}
      </button>
    {/if}
  </Felt>

  {#snippet side()}
    {#if id === 'practice'}
      <p class="quiet small note">{t.table.practice} {otherGame ? t.table.realGameWaits : ''}</p>
    {:else if otherGame}
      <BackToPractice game={room.game} />
    {/if}
    {#if sitting.watching && !isOver}<WatchControls {sitting} />{/if}
    <room.Side {scene} {cast} {sitting} />
    <Score table={sitting.table} {cast} />
  {/snippet}

  {#snippet actions()}
    <TableActions rules={gameMessages(room.game).rules} {sitting} {cast} />
  {/snippet}
</Stage>

<style>
  .note {
    padding: 0.3rem 1rem 0;
  }

  .retry {
    position: absolute;
    inset: 50% auto auto 50%;
    z-index: 100;
    translate: -50% -50%;
  }

  .gone {
    display: grid;
    justify-items: center;
    gap: 1em;
    width: 30em;
    padding: 1.4em;
    border: 0.1em solid var(--gold);
    border-radius: 1.5em;
    background: var(--ground);
    box-shadow: 0 0 0 100vmax #0005;
    text-align: center;
  }
</style>
