<script lang="ts">
  import type { Advice } from '../../shared/blackjack/types'
  import { OUTCOMES } from '../../shared/table/tally'
  import { t } from '../locales'
  import { percent } from '../locales/format'

  const { advice }: { advice: Advice } = $props()
</script>

{#each ['hit', 'stand'] as const as move (move)}
  <div
    class={['move arrives', { best: move === advice.best }]}
    role="group"
    aria-label={t.blackjack.moves[move]}
  >
    <h3>
      {t.blackjack.moves[move]}
      {#if move === advice.best}<span class="small">✓ {t.blackjack.coach.better}</span>{/if}
    </h3>
    <div class="bar" aria-hidden="true">
      {#each OUTCOMES as outcome (outcome)}
        <i class={outcome} style:width="{100 * advice[move][outcome]}%"></i>
      {/each}
    </div>
    <p class="small">
      {#each OUTCOMES as outcome (outcome)}
        <span class={outcome}>
          {t.blackjack.coach.outcomes[outcome]} <b>{percent(advice[move][outcome], 1)}</b>
        </span>
      {/each}
    </p>
  </div>
{/each}

<style>
  .move {
    display: grid;
    gap: 0.35rem;
    padding: 0.5rem 0.6rem;
    border: var(--hair) solid var(--raised);
    border-radius: 0.6rem;
  }

  .best {
    border-color: var(--gold);
  }

  h3,
  p,
  .bar {
    display: flex;
    justify-content: space-between;
  }

  h3 span {
    color: var(--gold);
    font-family: var(--text-font);
    font-weight: 600;
  }

  .bar {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
  }

  i {
    background: currentColor;
  }

  p span {
    display: grid;
  }

  b {
    color: var(--text);
  }

  .wins {
    color: var(--good);
  }

  .draws {
    color: var(--quiet);
    text-align: center;
  }

  .losses {
    color: var(--bad);
    text-align: right;
  }

  @container page (height < 44rem) {
    .move {
      gap: 0.1rem;
      padding-block: 0.3rem;
      line-height: 1.25;
    }

    .bar {
      height: 0.3rem;
    }
  }
</style>
