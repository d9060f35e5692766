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
  import { practice } from './practice.svelte'
  import ResultPanel from './ResultPanel.svelte'
  import type { Scene } from './scene'
  import Score from './Score.svelte'
  import { seatLabelsOf } from './seat-labels'
  import { TableController } from './table-controller.svelte'
  import type { TableUi } from './table-ui'
  import TableActions from './TableActions.svelte'
  import WatchControls from './WatchControls.svelte'

  interface Props {
    ui: TableUi<G, S>
    id: TableId
    table: TableView<G>
    /** Whether this game is also under way at its other table, for real or as practice. */
    otherGame: boolean
    onleave(): void
  }

  const { ui, id, table, otherGame, onleave }: Props = $props()

  const scene = untrack(() => ui.sceneOf(table.view))
  const controller = untrack(() => new TableController(id, table, scene, onleave))
  const labels = $derived(seatLabelsOf(ui.game, controller.table.seats))
  const isOver = $derived(controller.table.inMatch ? controller.table.verdict : controller.table.ending)

  // Before the first render, which would otherwise announce a turn ahead of its deal.
  untrack(() => controller.begin(navigation.undealt === table.stamp))
  navigation.undealt = null
  onDestroy(() => controller.close())
</script>

<Stage>
  <Felt busy={controller.busy}>
    <div class={['board', { cleared: isOver }]}>
      <ui.Board {scene} {labels} {controller} ending={controller.table.ending} />
    </div>
    {#if isOver}
      <ResultPanel game={ui.game} {controller} {labels} {otherGame} winner={isOver.winner} />
    {:else if controller.table.botGone}
      <div class="retry gone" role="alert">
        <p>{t.table.botGone}</p>
        <button class="button primary" onclick={() => controller.leave()}>{t.table.leaveForFree}</button>
      </div>
    {:else if controller.botIsToMove && !controller.busy && !controller.watching}
      <button class="button primary retry" onclick={() => controller.step()} {@attach focused}>
        {t.table.askAgain}
      </button>
    {/if}
  </Felt>

  {#snippet side()}
    {#if id === 'practice'}
      <p class="quiet small note">{t.table.practice}</p>
      {#if otherGame && !isOver}<button class="button" onclick={() => practice.showRealGame(ui.game)}>
          {t.table.backToRealGame}
        </button>{/if}
    {:else if otherGame}
      <BackToPractice game={ui.game} />
    {/if}
    {#if controller.watching && !isOver}<WatchControls {controller} />{/if}
    <ui.SidePanels {scene} {labels} {controller} />
    <Score table={controller.table} {labels} />
  {/snippet}

  {#snippet actions()}
    <TableActions rules={gameMessages(ui.game).rules} {controller} {labels} />
  {/snippet}
</Stage>

<style>
  .board {
    position: absolute;
    inset: 0;
    transition: opacity var(--move);
  }

  /* The result would cut through the cards and the scores, and it gives the figures itself. */
  .cleared {
    opacity: 0;
  }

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
