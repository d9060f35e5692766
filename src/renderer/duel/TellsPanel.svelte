<script lang="ts">
  import { t } from '../locales'
  import AllTimePanel from '../stats/AllTimePanel.svelte'
  import Tells from './Tells.svelte'
</script>

<AllTimePanel title={t.duelTells.title}><Tells /></AllTimePanel>
