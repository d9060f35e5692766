<script lang="ts">
  import { t } from '../../locales'
  import { botLabelOf, headlineOf, toneOf } from '../contest-text'
  import Banner from './Banner.svelte'
  import type { ResultsView } from './contest-state.svelte'
  import CrossTable from './CrossTable.svelte'
  import Standings from './Standings.svelte'

  const { results }: { results: ResultsView } = $props()
  const { summary } = $derived(results)
  const leader = $derived(summary.standings[0].contestant)
  const label = $derived(botLabelOf(summary.game, summary.contestants[leader]))
  const tones = $derived(summary.crossTable[leader].flatMap((cell) => (cell ? [toneOf(cell)] : [])))
  const count = (tone: string): number => tones.filter((other) => other === tone).length
</script>

<Banner title={headlineOf(summary)} left={label}>
  <p>
    {count('good') === tones.length
      ? t.arena.beatAll
      : t.arena.beatSome(label.name, count('good'), count('bad'), count('even'))}
  </p>
</Banner>
<Standings {results} />
<CrossTable {results} />
