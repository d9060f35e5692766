<script lang="ts">
  import Flame from '~icons/game-icons/flame'
  import type { Standing } from '../../shared/puzzles/types'
  import { t } from '../locales'
  import Icon from '../ui/Icon.svelte'
  import Panel from '../ui/Panel.svelte'
  import { dateText } from './date-text'

  const MARKS = { solved: '✓', missed: '✕', unplayed: '' }

  const { standing }: { standing: Standing } = $props()
  const { streak, bestStreak, week, today } = $derived(standing)
</script>

<Panel title={t.puzzles.streak}>
  {#snippet extra()}
    <b class={['title', { quiet: streak === 0 }]} data-testid="streak">
      <Icon of={Flame} tone={streak > 0 ? 'gold' : 'plain'} size={1} />
      {t.puzzles.days(streak)}
    </b>
  {/snippet}
  <ol>
    {#each week as { date, solved } (date)}
      {const result = $derived(solved === null ? 'unplayed' : solved ? 'solved' : 'missed')}
      <li>
        <i class={[result, { today: date === today }]} aria-hidden="true">{MARKS[result]}</i>
        <span class="quiet small" aria-hidden="true">{dateText(date, { weekday: 'short' }).slice(0, 2)}</span>
        <span class="spoken">{dateText(date, { weekday: 'long' })}: {t.puzzles.dayResults[result]}</span>
      </li>
    {/each}
  </ol>
  <p class="quiet small">{bestStreak > 0 ? t.puzzles.bestStreak(bestStreak) : t.puzzles.streakNote}</p>
</Panel>

<style>
  b {
    font-size: 1.3rem;

    &:not(.quiet) {
      color: var(--gold);
    }
  }

  ol {
    display: flex;
    justify-content: space-between;
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15rem;
  }

  i {
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: var(--hair) solid var(--line);
    border-radius: 50%;
    background: var(--ground);
    font-style: normal;
    font-weight: 700;
    line-height: 1;
  }

  .today {
    border-color: var(--gold);
  }

  .solved {
    background: var(--gilt);
    color: var(--ground);
  }

  .missed {
    color: var(--bad);
  }
</style>
