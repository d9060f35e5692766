<script lang="ts">
  import Eye from '~icons/game-icons/eye-of-horus'
  import { other } from '../../shared/table/seats'
  import { appState } from '../app/app-state.svelte'
  import { t } from '../locales'
  import CoachPanel from '../table/CoachPanel.svelte'
  import type { BoardProps } from '../table/table-ui'
  import Dialog from '../ui/Dialog.svelte'
  import Icon from '../ui/Icon.svelte'
  import RoundLog from './RoundLog.svelte'
  import type { DuelScene } from './scene.svelte'
  import Tells from './Tells.svelte'

  const { scene, labels, controller }: BoardProps<'duel', DuelScene> = $props()

  let showingTells = $state(false)

  /** The tells are the active player's, so a guest in their seat is not shown them. */
  const offersTells = $derived.by(() => {
    if (!controller || labels.you === null) return false
    const [you, opponent] = [controller.table.seats[labels.you], controller.table.seats[other(labels.you)]]
    return (
      you.id === appState.players.active &&
      appState.games.duel.bots.some(({ id, learns }) => learns && id === opponent.id)
    )
  })
</script>

{#if controller}
  <CoachPanel table={controller.table} tableId={controller.id}>
    <!-- The app opens at the duel, and should not wait for the charts. -->
    {#await import('./Coach.svelte') then { default: Coach }}<Coach {scene} {labels} {controller} />{/await}
  </CoachPanel>
{/if}

<RoundLog rounds={scene.view.rounds} {labels}>
  {#snippet extra()}
    {#if offersTells}
      <button
        class="button ghost"
        aria-label={t.duelTells.title}
        title={t.duelTells.title}
        onclick={() => (showingTells = true)}
      >
        <Icon of={Eye} size={1.4} />
      </button>
    {/if}
  {/snippet}
</RoundLog>

{#if showingTells}
  <Dialog title={t.duelTells.title} width={38} onclose={() => (showingTells = false)}><Tells /></Dialog>
{/if}

<style>
  button {
    min-height: 1.9em;
    margin-block: -0.3em;
    padding: 0 0.7em;
  }
</style>
