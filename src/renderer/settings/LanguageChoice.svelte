<script lang="ts">
  import { LANGUAGES } from '../../shared/languages'
  import { appState, changeSettings } from '../app/app-state.svelte'
  import { messagesIn, t } from '../locales'
  import Choice from '../ui/Choice.svelte'

  const options = LANGUAGES.map((value) => ({ value, label: messagesIn(value).system.languageName }))
</script>

<Choice
  label={t.settings.language}
  {options}
  value={appState.settings.language}
  onchange={(language) => changeSettings({ language })}
/>
