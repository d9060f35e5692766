<script lang="ts">
  import { t } from '../../locales'
  import { figureOf, headlineOf, toneOf } from '../wording'
  import Banner from './Banner.svelte'
  import CrossTable from './CrossTable.svelte'
  import type { Results } from './ring.svelte'
  import Standings from './Standings.svelte'

  const { results }: { results: Results } = $props()
  const { summary } = $derived(results)
  const leader = $derived(summary.standings[0].contestant)
  const figure = $derived(figureOf(summary.game, summary.entries[leader]))
  const tones = $derived(summary.crossTable[leader].flatMap((cell) => (cell ? [toneOf(cell)] : [])))
  const count = (tone: string): number => tones.filter((other) => other === tone).length
</script>

<Banner title={headlineOf(summary)} left={figure}>
  <p>
    {count('good') === tones.length
      ? t.arena.beatAll
      : t.arena.beatSome(figure.name, count('good'), count('bad'), count('even'))}
  </p>
</Banner>
<Standings {results} />
<CrossTable {results} />
