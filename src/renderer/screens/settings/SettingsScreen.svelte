<script lang="ts">
  import { GAME_IDS } from '../../../shared/games'
  import { PLACE_NAMES } from '../../../shared/places'
  import { call } from '../../app/bridge'
  import { changePreferences, changeSettings, house, preferencesOf } from '../../app/house.svelte'
  import { navigation } from '../../app/navigation.svelte'
  import { t as help } from '../../i18n/help'
  import { localised, percent } from '../../i18n/language'
  import { t as players } from '../../i18n/players'
  import { t } from '../../i18n/settings'
  import { SOUNDS } from '../../ui/cards/sounds'
  import Choice from '../../ui/Choice.svelte'
  import { reducedMotion } from '../../ui/motion.svelte'
  import Page from '../../ui/Page.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { play } from '../../ui/sound'
  import { startGuidedDuel } from '../help/guided-duel'
  import DataActions from '../stats/DataActions.svelte'
  import LanguageChoice from './LanguageChoice.svelte'
  import PlayerList from './PlayerList.svelte'

  const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const
  const { settings } = $derived(house)

  async function setVolume(volume: number): Promise<void> {
    await changeSettings({ volume, muted: false })
    play(SOUNDS.block)
  }
</script>

<Page title={localised(PLACE_NAMES.settings)}>
  <div class="columns">
    <div class="column">
      <Panel title={t.room}>
        <div class="fields">
          <span>{t.language}</span>
          <LanguageChoice />
          <span>{t.speed}</span>
          <Choice
            label={t.speed}
            options={SPEEDS.map((value) => ({ value, label: t.speeds[value] }))}
            value={settings.speed}
            onchange={(speed) => changeSettings({ speed })}
          />
          <label for="volume">{t.volume}</label>
          <input
            id="volume"
            type="range"
            max="1"
            step="0.05"
            value={settings.volume}
            aria-valuetext={percent(settings.volume)}
            onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
          />
          <label for="mute">{t.mute}</label>
          <input
            id="mute"
            type="checkbox"
            role="switch"
            checked={settings.muted}
            onchange={(event) => changeSettings({ muted: event.currentTarget.checked })}
          />
        </div>
        {#if reducedMotion.current}<p class="quiet small">{t.reducedMotion}</p>{/if}
      </Panel>

      <Panel title={t.opponents}>
        <div class="fields">
          {#each GAME_IDS as game (game)}
            <label for="{game}-bot">{localised(PLACE_NAMES[game])}</label>
            <select
              id="{game}-bot"
              value={preferencesOf(game).bot || house.bots[game][0].id}
              onchange={(event) => changePreferences(game, { bot: event.currentTarget.value })}
            >
              {#each house.bots[game] as { id, level, name } (id)}
                <option value={id}>{localised(level)} · {localised(name)}</option>
              {/each}
            </select>
          {/each}
        </div>
        <p class="quiet small">{t.opponentsNote}</p>
      </Panel>

      <Panel title={t.help}>
        <div class="row">
          <button class="button" onclick={() => navigation.go('keys')}>{help.keys} <kbd>F1</kbd></button>
          <button class="button" onclick={startGuidedDuel}>{help.showMe}</button>
          <button class="button" onclick={() => navigation.go('about')}>{help.about}</button>
        </div>
      </Panel>
    </div>

    <div class="column">
      <Panel title={players.players}><PlayerList /></Panel>
      <Panel title={t.data}>
        <p>{t.dataNote}</p>
        <p class="quiet small selectable">{house.dataFolder}</p>
        <div class="row">
          <button class="button" onclick={() => call('house:showData')}>{t.showData}</button>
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
  }
</style>
