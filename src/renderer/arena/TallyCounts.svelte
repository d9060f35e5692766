<script lang="ts">
  import { OUTCOMES, type Tally } from '../../shared/table/tally'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import TallyBar from './TallyBar.svelte'

  const { score }: { score: Tally } = $props()
</script>

<div class="tally">
  <dl>
    {#each OUTCOMES as outcome (outcome)}
      <div>
        <dt class="small">{t.arena.score[outcome]}</dt>
        <dd>{number(score[outcome])}</dd>
      </div>
    {/each}
  </dl>
  <TallyBar {score} />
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
