<script lang="ts">
  import type { Tally } from '../../shared/table/tally'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import ScoreBar from './ScoreBar.svelte'

  const { score }: { score: Tally } = $props()
</script>

<div class="tally">
  <dl>
    {#each ['wins', 'draws', 'losses'] as const as part (part)}
      <div>
        <dt class="small">{t.arena.score[part]}</dt>
        <dd>{number(score[part])}</dd>
      </div>
    {/each}
  </dl>
  <ScoreBar {score} />
</div>

<style>
  .tally {
    display: grid;
    gap: 0.25em;
  }

  dl {
    display: flex;
    justify-content: space-between;
    text-align: center;

    > :first-child {
      text-align: left;
    }

    > :last-child {
      text-align: right;
    }
  }

  dt {
    opacity: 0.85;
  }

  dd {
    font-size: 1.1em;
    font-weight: 600;
  }
</style>
