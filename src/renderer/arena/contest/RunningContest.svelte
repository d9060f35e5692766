<!-- @component The contest that is being played, with its running score. -->
<script lang="ts">
  import { OUTCOMES } from '../../../shared/table/tally'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import type { ContestInProgress } from '../arena.svelte'
  import { botLabelOf } from '../contest-text'
  import Progress from '../Progress.svelte'
  import TallyBar from '../TallyBar.svelte'
  import TallyCounts from '../TallyCounts.svelte'
  import Banner from './Banner.svelte'

  const { running }: { running: ContestInProgress } = $props()
  const { game, progress } = $derived(running)
  const labels = $derived(progress?.bots.map((bot) => botLabelOf(game, bot)) ?? [])
  const scores = $derived(progress?.scores ?? [])
  const isMatch = $derived(labels.length === 2)
  const title = $derived(progress ? t.arena.running[isMatch ? 'match' : 'tournament'] : t.arena.checking)
</script>

<Banner {title} left={isMatch ? labels[0] : undefined} right={isMatch ? labels[1] : undefined}>
  {#if isMatch}<TallyCounts score={scores[0]} />{/if}
  <Progress {running} />
  {#if progress?.secondsLeft}<p>{t.arena.timeLeft(progress.secondsLeft)}</p>{/if}
  {#if progress && !running.trialOf}<p class="small">{t.arena.runsInBackground}</p>{/if}
</Banner>
{#if labels.length > 2}
  <Panel title={t.arena.soFar}>
    <table class="figures">
      <thead>
        <tr>
          <th>{t.arena.bot}</th>
          {#each OUTCOMES as outcome (outcome)}<th>{t.arena.score[outcome]}</th>{/each}
          <td class="bar"></td>
        </tr>
      </thead>
      <tbody>
        {#each labels as { name }, index (index)}
          <tr>
            <th class="clipped" scope="row"><Shortened text={name} /></th>
            {#each OUTCOMES as outcome (outcome)}<td>{number(scores[index][outcome])}</td>{/each}
            <td><TallyBar score={scores[index]} /></td>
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
