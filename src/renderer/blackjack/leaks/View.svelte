<script lang="ts">
  import type { BlackjackLeaks } from '../../../shared/blackjack/leaks'
  import { t } from '../../locales'
  import Meter from '../../ui/Meter.svelte'
  import Charts from './Charts.svelte'
  import { costText, hasChoices, rankedHabits, summaryText } from './leaks-text'

  const { leaks }: { leaks: BlackjackLeaks } = $props()
  const habits = $derived(rankedHabits(leaks))
  const most = $derived(Math.max(...habits.map(({ cost }) => cost)))
</script>

<div class="leaks">
  <p>{summaryText(leaks)}</p>
  {#if habits.length > 0}
    <ol>
      {#each habits as { name, against, howOften, cost } (name)}
        <li>
          <div>
            {#if against}
              <p><b>{name}</b> {against}</p>
              <p class="quiet small">{howOften}</p>
            {:else}
              <p class="quiet">{name}</p>
            {/if}
          </div>
          <Meter share={cost / most} colour={against ? 'var(--bad)' : 'var(--quiet)'} />
          <b class="cost">{costText(cost)}</b>
        </li>
      {/each}
    </ol>
    <p class="quiet small">{t.blackjackLeaks.costNote}</p>
  {/if}
  {#if hasChoices(leaks)}<Charts chart={leaks.chart} />{/if}
</div>

<style>
  .leaks {
    display: grid;
    gap: 0.7rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15% 5.2em;
    align-items: center;
    gap: 0.7rem;
    padding-block: 0.35rem;
    border-top: var(--hair) solid var(--raised);
    break-inside: avoid;
  }

  b {
    font-weight: 600;
  }

  .cost {
    text-align: right;
    white-space: nowrap;
  }
</style>
