<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { navigation } from '../app/navigation.svelte'
  import { t } from '../locales'

  const { game }: { game: GameId } = $props()
</script>

<button class="button" onclick={() => navigation.open({ to: 'practice', game })}>
  {t.table.backToPractice}
</button>
