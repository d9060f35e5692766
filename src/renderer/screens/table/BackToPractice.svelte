<script lang="ts">
  import { navigation } from '../../app/navigation.svelte'
  import { t } from '../../i18n/table'
</script>

<button class="button" onclick={() => navigation.open({ to: 'practice' })}>{t.backToPractice}</button>
