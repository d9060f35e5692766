<!-- @component Wins, draws and losses as shares of one bar. It is hidden from screen readers, since the numbers are always shown beside it. -->
<script lang="ts">
  import type { Tally } from '../../shared/table/tally'

  const { score }: { score: Tally } = $props()
</script>

<div aria-hidden="true">
  <span style:flex-grow={score.wins} style:background="var(--good)"></span>
  <span style:flex-grow={score.draws} style:background="var(--quiet)"></span>
  <span style:flex-grow={score.losses} style:background="var(--bad)"></span>
</div>

<style>
  div {
    display: flex;
    height: 0.55em;
    overflow: hidden;
    border-radius: 0.3em;
    background: var(--night);
  }
</style>
