<!-- @component A bot's costliest habits, as its game shows them. -->
<script lang="ts">
  import type { GameId, Leaks } from '../../shared/games'
  import { GAME_UIS } from '../games'
  import { t } from '../locales'
  import type { GameUi } from '../table/game-ui'
  import Panel from '../ui/Panel.svelte'

  const { game, leaks }: { game: GameId; leaks: Leaks<GameId> } = $props()
  const ui = $derived(GAME_UIS[game] as GameUi)
</script>

<Panel title={t.report.leaks}>
  <!-- Without the key, one game's view would be given another's leaks while the next one loads. -->
  {#key game}
    {#await ui.loadLeaks() then { leaksUi }}<leaksUi.View {leaks} level={3} />{/await}
  {/key}
</Panel>
