<script lang="ts">
  import { isFinished } from '../../../shared/arena/contests'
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

  /** It would push the standings out of sight. */
  const isLongList = $derived(rejected.length > 4)

  function note(): string {
    if (!isFinished(summary)) return t.arena.unevenSoFar
    if (leaders.length > 1) return namesOf(leaders)
    if (count('good') === contestants.length - 1) return t.arena.beatAll
    return t.arena.beatSome(labels[leader].name, count('good'), count('bad'), count('even'))
  }
</script>

<Banner
  title={headlineOf(summary)}
  left={isFinished(summary) && leaders.length === 1 ? labels[leader] : undefined}
>
  <p>{note()}</p>
  {#if isLongList}<p class="small">{t.arena.rejectedBelow(rejected.length)}</p>{/if}
</Banner>
{#snippet didNotPlay()}<Panel title={t.arena.didNotPlay}><Rejected {rejected} /></Panel>{/snippet}

{#if rejected.length > 0 && !isLongList}{@render didNotPlay()}{/if}
{#if identical.length > 0}
  <Panel title={t.arena.identical}>
    <ul class="selectable">
      {#each identical as group (group)}<li>{namesOf(group)}</li>{/each}
    </ul>
  </Panel>
{/if}
<Standings {results} />
{#if isLongList}{@render didNotPlay()}{/if}
<CrossTable {results} />

<style>
  p,
  li {
    overflow-wrap: anywhere;
  }
</style>
