<script lang="ts">
  import type { ReportData } from '../../../shared/arena/report'
  import { t } from '../../locales'
  import { listed } from '../../locales/format'
  import { rejectionText } from '../fault-text'
  import CrossTable from './CrossTable.svelte'
  import Entrant from './Entrant.svelte'
  import Heading from './Heading.svelte'
  import { namesOf } from './names'
  import Standings from './Standings.svelte'

  const { summary, leaks, sources }: ReportData = $props()
  const { kind, rejected, identical, standings } = $derived(summary)
  const names = $derived(namesOf(summary))
</script>

<Heading {summary} {names} />
<main>
  {#if rejected.length > 0}
    <section class="sheet stack">
      <h2>{t.report.rejected}</h2>
      <dl>
        {#each rejected as entry, index (index)}
          <dt>{entry.name}</dt>
          <dd>{rejectionText(entry)}</dd>
        {/each}
      </dl>
    </section>
  {/if}
  {#if identical.length > 0}
    <section class="sheet stack">
      <h2>{t.report.identical}</h2>
      <ul>
        {#each identical as group, index (index)}<li>{listed(group.map((each) => names[each]))}</li>{/each}
      </ul>
    </section>
  {/if}
  <Standings {summary} {names} />
  {#if kind === 'tournament'}<CrossTable {summary} {names} />{/if}
  {#each standings as row (row.contestant)}
    <Entrant {summary} {names} {row} leaks={leaks[row.contestant]} source={sources[row.contestant]} />
  {/each}
</main>

<style>
  main {
    max-width: 86rem;
    margin-inline: auto;
    padding: 0 1.25rem 3rem;

    > :global(*) {
      margin-top: 1.25rem;
    }

    @media print {
      padding: 0;
    }
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(30%) 1fr;
    gap: 0.3rem 1.5rem;
  }

  dt {
    font-weight: 600;
  }
</style>
