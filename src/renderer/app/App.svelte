<script lang="ts">
  import { t } from '../locales'
  import Gradients from '../ui/Gradients.svelte'
  import { pace } from '../ui/motion.svelte'
  import { appState, changeSettings, isCardGame } from './app-state.svelte'
  import Messages from './Messages.svelte'
  import NavBar from './NavBar.svelte'
  import { navigation } from './navigation.svelte'
  import Notices from './Notices.svelte'
  import Overlays from './Overlays.svelte'
  import Screen from './Screen.svelte'
  import { shownZoom } from './zoom'

  /** The first screen is drawn whole. To fade each of its cards in would put off the first frame. */
  const STILL_FOR_MS = 250

  let isLaunching = $state(true)
  setTimeout(() => (isLaunching = false), STILL_FOR_MS)

  const overlay = $derived(navigation.overlays.at(-1))
  const player = $derived(appState.players.active)
  /** Every screen but the settings shows one player's things, and starts afresh for another. */
  const screenKey = $derived(navigation.screen === 'settings' ? 'settings' : `${navigation.screen}:${player}`)

  $effect(() => {
    document.documentElement.lang = appState.settings.language
    document.documentElement.style.setProperty('--pace', String(isLaunching ? 0 : pace()))
    document.documentElement.style.setProperty('--zoom', String(shownZoom()))
  })

  // The app opens at the game that was on screen last.
  $effect(() => {
    const shown = overlay?.to === 'practice' ? 'practice' : navigation.screen
    const isGame = shown === 'practice' || shown === 'slots' || isCardGame(shown)
    if (isGame && shown !== appState.settings.lastGame) void changeSettings({ lastGame: shown })
  })

  /** Takes the focus off the navigation bar, so that a game's keys reach the game. */
  function takeFocus(main: HTMLElement): void {
    if (!main.contains(document.activeElement)) main.focus()
  }
</script>

<div class="app">
  <NavBar />
  <div class="content">
    <Notices />
    {#key overlay ?? screenKey}
      <main tabindex="-1" aria-label={t.system.screens[navigation.screen]} {@attach takeFocus}>
        <Screen screen={navigation.screen} {overlay} />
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

  .content {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  main {
    outline: none;
  }
</style>
