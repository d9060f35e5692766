<script lang="ts">
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import { botLabelOf, headlineOf } from '../contest-text'
  import { toneOf } from '../verdict-text'
  import Banner from './Banner.svelte'
  import CrossTable from './CrossTable.svelte'
  import Rejected from './Rejected.svelte'
  import type { ResultsView } from './results-view.svelte'
  import Standings from './Standings.svelte'

  const { results }: { results: ResultsView } = $props()
  const { summary } = $derived(results)
  const { game, contestants, standings, identical, rejected } = $derived(summary)
  const labels = $derived(contestants.map((contestant) => botLabelOf(game, contestant)))
  const leaders = $derived(standings.filter(({ place }) => place === 1).map(({ contestant }) => contestant))
  const [leader] = $derived(leaders)
  const tones = $derived(summary.crossTable[leader].flatMap((cell) => (cell ? [toneOf(cell)] : [])))
  const count = (tone: string): number => tones.filter((other) => other === tone).length
  const namesOf = (group: number[]): string => group.map((contestant) => labels[contestant].name).join(', ')

  function note(): string {
    if (leaders.length > 1) return namesOf(leaders)
    if (count('good') === contestants.length - 1) return t.arena.beatAll
    return t.arena.beatSome(labels[leader].name, count('good'), count('bad'), count('even'))
  }
</script>

<Banner title={headlineOf(summary)} left={leaders.length === 1 ? labels[leader] : undefined}>
  <p>{note()}</p>
</Banner>
{#if rejected.length > 0}<Panel title={t.arena.didNotPlay}><Rejected {rejected} /></Panel>{/if}
{#if identical.length > 0}
  <Panel title={t.arena.identical}>
    <ul class="selectable">
      {#each identical as group (group)}<li>{namesOf(group)}</li>{/each}
    </ul>
  </Panel>
{/if}
<Standings {results} />
<CrossTable {results} />

<style>
  p,
  li {
    overflow-wrap: anywhere;
  }
</style>
