<script lang="ts">
  import { PLACE_NAMES, RESUMABLE } from '../../shared/places'
  import { localised } from '../i18n/language'
  import Gradients from '../ui/Gradients.svelte'
  import { pace } from '../ui/motion.svelte'
  import { changeSettings, house } from './house.svelte'
  import Messages from './Messages.svelte'
  import { navigation } from './navigation.svelte'
  import Notices from './Notices.svelte'
  import Overlays from './Overlays.svelte'
  import Rail from './Rail.svelte'
  import { SCREENS } from './screens'

  const detour = $derived(navigation.detours.at(-1))
  const player = $derived(house.players.active)
  /** Every screen but the settings shows one player's things, and starts afresh for another. */
  const visit = $derived(navigation.place === 'settings' ? 'settings' : `${navigation.place}:${player}`)

  $effect(() => {
    document.documentElement.lang = house.settings.language
    document.documentElement.style.setProperty('--pace', String(pace()))
  })

  // The app opens at the game that was on screen last.
  $effect(() => {
    const game =
      detour?.to === 'practice' ? 'practice' : RESUMABLE.find((place) => place === navigation.place)
    if (game && game !== house.settings.lastGame) void changeSettings({ lastGame: game })
  })

  /** Focus leaves the rail, so that a game's keys reach the game. */
  function enter(main: HTMLElement): void {
    if (!main.contains(document.activeElement)) main.focus()
  }
</script>

<div class="app">
  <Rail />
  <div class="room">
    <Notices />
    {#key detour ?? visit}
      <main tabindex="-1" aria-label={localised(PLACE_NAMES[navigation.place])} {@attach enter}>
        {#if detour}
          {#await import('./Detour.svelte') then { default: Detour }}<Detour {detour} />{/await}
        {:else}
          {#await SCREENS[navigation.place].load() then { default: Screen }}
            <Screen />
          {/await}
        {/if}
      </main>
    {/key}
  </div>
</div>
<Overlays />
<Messages />
<Gradients />

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100%;
  }

  .room {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  main {
    outline: none;
  }
</style>
