<!-- @component A card game's place: its table if a game is in progress, and else its set-up. -->
<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onMount } from 'svelte'
  import type { GameId } from '../../../shared/games'
  import type { Setup as Choices } from '../../../shared/stored/table'
  import type { TableId, TableView } from '../../../shared/table'
  import { call } from '../../app/bridge'
  import { navigation } from '../../app/navigation.svelte'
  import type { Room, Scene } from './room'
  import Setup from './Setup.svelte'
  import Table from './Table.svelte'

  /** `fresh` is for a table that was started elsewhere, and is still to be dealt. */
  const { room, id, fresh = false }: { room: Room<G, S>; id: TableId; fresh?: boolean } = $props()

  let opened = $state.raw<{ table: TableView | null; setup: Choices | null; fresh?: boolean }>()

  async function open(): Promise<void> {
    opened = await call('table:open', { table: id })
    if (id === 'practice' && !opened.table) navigation.back()
  }

  async function start(setup: Choices): Promise<void> {
    opened = { table: await call('table:start', { game: room.game, setup }), setup, fresh: true }
  }

  onMount(open)
</script>

{#if opened?.table}
  <Table {room} {id} table={opened.table as TableView<G>} fresh={opened.fresh ?? fresh} onleave={open} />
{:else if opened && id !== 'practice'}
  <Setup {room} last={opened.setup} onstart={start} />
{/if}
