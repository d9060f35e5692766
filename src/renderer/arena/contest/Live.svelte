<!-- @component The contest that is being played, with its running score. -->
<script lang="ts">
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import type { Running } from '../arena.svelte'
  import Progress from '../Progress.svelte'
  import ScoreBar from '../ScoreBar.svelte'
  import TallyFigures from '../TallyFigures.svelte'
  import { figureOf } from '../wording'
  import Banner from './Banner.svelte'

  const { running }: { running: Running } = $props()
  const { game, entrants, scores, fraction } = $derived(running)
  const figures = $derived(entrants.map((entrant) => figureOf(game, entrant)))
  const PARTS = ['wins', 'draws', 'losses'] as const
</script>

{#if figures.length === 2}
  <Banner title={t.arena.underWay.match} left={figures[0]} right={figures[1]}>
    <TallyFigures score={scores[0]} />
    <Progress {fraction} />
    <p class="small">{t.arena.goesOn}</p>
  </Banner>
{:else}
  <Banner title={t.arena.underWay.tournament}>
    <Progress {fraction} />
    <p class="small">{t.arena.goesOn}</p>
  </Banner>
  <Panel title={t.arena.soFar}>
    <table class="figures">
      <thead>
        <tr>
          <th>{t.arena.bot}</th>
          {#each PARTS as part (part)}<th>{t.arena.score[part]}</th>{/each}
          <td class="bar"></td>
        </tr>
      </thead>
      <tbody>
        {#each figures as { name }, index (index)}
          <tr>
            <th class="clipped" scope="row">{name}</th>
            {#each PARTS as part (part)}<td>{number(scores[index][part])}</td>{/each}
            <td><ScoreBar score={scores[index]} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th:first-child,
  .bar {
    width: 28%;
  }
</style>
