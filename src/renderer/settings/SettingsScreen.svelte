<script lang="ts">
  import { ZOOMS } from '../../shared/app/window'
  import {
    appState,
    changePreferences,
    changeSettings,
    GAME_IDS,
    preferencesOf,
  } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { navigation } from '../app/navigation.svelte'
  import { startGuidedDuel } from '../duel/guided-duel'
  import { gameMessages, t } from '../locales'
  import { percent } from '../locales/format'
  import PlayerList from '../players/PlayerList.svelte'
  import { passage } from '../slots/score'
  import DataActions from '../stats/DataActions.svelte'
  import { hasLadder, MATCH_ME } from '../table/occupants'
  import { SOUNDS } from '../ui/cards/sounds'
  import Choice from '../ui/Choice.svelte'
  import { reducedMotion } from '../ui/motion.svelte'
  import Page from '../ui/Page.svelte'
  import Panel from '../ui/Panel.svelte'
  import { play } from '../ui/sound'
  import LanguageChoice from './LanguageChoice.svelte'

  const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const
  const { settings } = $derived(appState)

  async function setVolume(volume: number): Promise<void> {
    await changeSettings({ volume, muted: false })
    play(SOUNDS.block)
  }

  async function setMusicVolume(musicVolume: number): Promise<void> {
    await changeSettings({ musicVolume, muted: false })
    play(passage(5, 0), musicVolume)
  }
</script>

{#snippet slider(setting: 'volume' | 'musicVolume', onchange: (level: number) => void)}
  <label for={setting}>{t.settings[setting]}</label>
  <input
    id={setting}
    type="range"
    max="1"
    step="0.05"
    value={settings[setting]}
    aria-valuetext={percent(settings[setting])}
    onchange={(event) => onchange(event.currentTarget.valueAsNumber)}
  />
{/snippet}

<Page title={t.system.screens.settings}>
  <div class="columns">
    <div class="column">
      <Panel title={t.settings.general}>
        <div class="fields">
          <span>{t.settings.language}</span>
          <LanguageChoice />
          <span>{t.settings.size}</span>
          <Choice
            label={t.settings.size}
            options={ZOOMS.map((value) => ({ value, label: percent(value) }))}
            value={settings.zoom}
            onchange={(zoom) => changeSettings({ zoom })}
          />
          <span>{t.settings.speed}</span>
          <Choice
            label={t.settings.speed}
            options={SPEEDS.map((value) => ({ value, label: t.settings.speeds[value] }))}
            value={settings.speed}
            onchange={(speed) => changeSettings({ speed })}
          />
          {@render slider('volume', setVolume)}
          {@render slider('musicVolume', setMusicVolume)}
          <label for="mute">{t.settings.mute}</label>
          <input
            id="mute"
            type="checkbox"
            role="switch"
            checked={settings.muted}
            onchange={(event) => changeSettings({ muted: event.currentTarget.checked })}
          />
          <label for="god-lines">{t.settings.godLines}</label>
          <input
            id="god-lines"
            type="checkbox"
            role="switch"
            checked={settings.godLines}
            onchange={(event) => changeSettings({ godLines: event.currentTarget.checked })}
          />
        </div>
        {#if settings.zoom > appState.largestZoom}
          <p class="quiet small" role="status">{t.settings.sizeLimit(percent(appState.largestZoom))}</p>
        {/if}
        {#if reducedMotion.current}<p class="quiet small">{t.settings.reducedMotion}</p>{/if}
      </Panel>

      <Panel title={t.settings.opponents}>
        <div class="fields">
          {#each GAME_IDS as game (game)}
            <label for="{game}-bot">{t.system.screens[game]}</label>
            <select
              id="{game}-bot"
              value={preferencesOf(game).bot ||
                (hasLadder(game) ? MATCH_ME : appState.games[game].bots[0].id)}
              onchange={(event) => changePreferences(game, { bot: event.currentTarget.value })}
            >
              {#if hasLadder(game)}<option value={MATCH_ME}>{t.ladder.matchMe}</option>{/if}
              {#each appState.games[game].bots as { id } (id)}
                {const { level, name } = $derived(gameMessages(game).bots[id])}
                <option value={id}>{level} · {name}</option>
              {/each}
            </select>
          {/each}
        </div>
        <p class="quiet small">{t.settings.opponentsNote}</p>
      </Panel>

      <Panel title={t.settings.help}>
        <div class="row">
          <button class="button" onclick={() => navigation.go('keys')}>{t.help.keys} <kbd>F1</kbd></button>
          <button class="button" onclick={startGuidedDuel}>{t.help.showMe}</button>
          <button class="button" onclick={() => navigation.go('about')}>{t.help.about}</button>
        </div>
      </Panel>
    </div>

    <div class="column">
      <Panel title={t.players.players}><PlayerList /></Panel>
      <Panel title={t.settings.data}>
        <p>{t.settings.dataNote}</p>
        <p class="quiet small selectable">{appState.dataFolder}</p>
        <div class="row">
          <button class="button" onclick={() => call('app:showData')}>{t.settings.showData}</button>
        </div>
        <DataActions />
      </Panel>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    align-items: start;
    gap: 1rem;
    max-width: 76rem;
  }

  .column {
    display: grid;
    gap: 1rem;
  }

  .fields {
    display: grid;
    grid-auto-rows: 2.6rem;
    grid-template-columns: 9.5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem 0.8rem;

    :global([role='radiogroup'] label) {
      padding-inline: 0.2em;
    }
  }

  @container page (width < 72rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
