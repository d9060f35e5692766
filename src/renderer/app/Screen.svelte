<!-- @component The screen of a place, or the one that is open over it. Each is loaded when it is first wanted. -->
<script lang="ts">
  import type { Place } from '../../shared/app/screens'
  import { GAME_UIS } from '../games'
  import { isCardGame } from './app-state.svelte'
  import type { Detour } from './navigation.svelte'

  const SCREENS = {
    slots: () => import('../slots/SlotsScreen.svelte'),
    arena: () => import('../arena/ArenaScreen.svelte'),
    lab: () => import('../lab/LabScreen.svelte'),
    stats: () => import('../stats/StatsScreen.svelte'),
    settings: () => import('../settings/SettingsScreen.svelte'),
  }

  const { place, detour }: { place: Place; detour?: Detour } = $props()
</script>

{#if detour?.to === 'replay'}
  {#await GAME_UIS[detour.past.game].loadReplay() then { default: Replay }}<Replay
      past={detour.past}
    />{/await}
{:else if detour}
  {#await GAME_UIS[detour.game].loadScreen() then { default: Table }}<Table id="practice" />{/await}
{:else if isCardGame(place)}
  {#await GAME_UIS[place].loadScreen() then { default: Table }}<Table id={place} />{/await}
{:else}
  {#await SCREENS[place]() then { default: Other }}<Other />{/await}
{/if}
