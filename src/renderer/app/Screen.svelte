<!-- @component The current screen, or the replay or practice that is open over it. -->
<script lang="ts">
  import type { ScreenId } from '../../shared/app/screens'
  import { GAME_UIS } from '../games'
  import { isCardGame } from './app-state.svelte'
  import type { OverlayRoute } from './navigation.svelte'
  import { SCREENS } from './screens'

  const { screen, overlay }: { screen: ScreenId; overlay?: OverlayRoute } = $props()
</script>

{#if overlay?.to === 'replay'}
  {#await GAME_UIS[overlay.past.game].loadReplay() then { default: Replay }}<Replay
      past={overlay.past}
    />{/await}
{:else if overlay}
  {#await GAME_UIS[overlay.game].loadScreen() then { default: Table }}<Table id="practice" />{/await}
{:else if isCardGame(screen)}
  {#await GAME_UIS[screen].loadScreen() then { default: Table }}<Table id={screen} />{/await}
{:else}
  {#await SCREENS[screen]() then { default: Other }}<Other />{/await}
{/if}
