<!-- @component A bot's costliest habits, as its game shows them. -->
<script lang="ts">
  import { GAME_UIS } from '../../games'
  import { t } from '../../locales'
  import type { GameUi } from '../../table/game-ui'
  import Panel from '../../ui/Panel.svelte'
  import type { ResultsView } from './results-view.svelte'

  const { results, contestant }: { results: ResultsView; contestant: number } = $props()
  const ui = $derived(GAME_UIS[results.summary.game] as GameUi)
</script>

<Panel title={t.report.leaks}>
  {#await Promise.all([ui.loadLeaks(), results.leaksOf(contestant)])}
    <p class="quiet" role="status">{t.arena.pricingHabits}</p>
  {:then [{ leaksUi }, leaks]}
    {#if leaks}<leaksUi.View {leaks} level={3} />{:else}<p class="quiet">{t.arena.noHabits}</p>{/if}
  {:catch}
    <p class="problem">{t.arena.habitsFailed}</p>
  {/await}
</Panel>
