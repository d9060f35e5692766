<!-- @component A card game's screen: its table if a game is in progress, and else its set-up. -->
<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onMount } from 'svelte'
  import type { GameId } from '../../shared/games'
  import type { OpenedTable } from '../../shared/table/calls'
  import type { Setup as Choices, TableId } from '../../shared/table/schemas'
  import type { TableView } from '../../shared/table/types'
  import { changePreferences, preferencesOf, reloadPlayers } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { navigation } from '../app/navigation.svelte'
  import { practice } from './practice.svelte'
  import type { Scene } from './scene'
  import Setup from './Setup.svelte'
  import type { TableUi } from './table-ui'
  import Table from './Table.svelte'

  const { ui, id }: { ui: TableUi<G, S>; id: TableId } = $props()

  let opened = $state.raw<OpenedTable>()

  async function open(): Promise<void> {
    const [found] = await Promise.all([call('table:open', { table: id }), reloadPlayers()])
    const usual = found.table?.underWay ? id : 'practice'
    const wantsPractice = (practice.lastShownOf(ui.game) ?? usual) === 'practice'
    if (id === 'practice' && !found.table) return navigation.back()
    if (id !== 'practice' && found.otherGame && wantsPractice) {
      return navigation.open({ to: 'practice', game: ui.game })
    }
    practice.setLastShown(ui.game, id)
    opened = found
  }

  async function start(setup: Choices): Promise<void> {
    if (preferencesOf(ui.game).paused) await changePreferences(ui.game, { paused: false })
    const table = await call('table:start', { game: ui.game, setup })
    navigation.undealt = table.stamp
    opened = { table, setup, otherGame: opened?.otherGame ?? false }
  }

  onMount(open)
</script>

{#if opened?.table}
  <Table {ui} {id} table={opened.table as TableView<G>} otherGame={opened.otherGame} onleave={open} />
{:else if opened && id !== 'practice'}
  <Setup {ui} last={opened.setup} practiceWaits={opened.otherGame} onstart={start} />
{/if}
