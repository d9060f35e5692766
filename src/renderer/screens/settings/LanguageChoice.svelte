<script lang="ts">
  import { changeSettings, house } from '../../app/house.svelte'
  import { t } from '../../i18n/settings'
  import Choice from '../../ui/Choice.svelte'

  /** Each is named in itself, for someone who cannot read the other. */
  const LANGUAGES = [
    { value: 'en', label: 'English' },
    { value: 'ru', label: 'Русский' },
  ] as const
</script>

<Choice
  label={t.language}
  options={LANGUAGES}
  value={house.settings.language}
  onchange={(language) => changeSettings({ language })}
/>
