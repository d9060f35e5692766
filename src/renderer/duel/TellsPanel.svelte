<script lang="ts">
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import Tells from './Tells.svelte'
</script>

<Panel title={t.duelTells.title}><Tells /></Panel>
