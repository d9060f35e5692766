<script lang="ts">
  import type { Advice } from '../../shared/blackjack/types'
  import { t } from '../locales'
  import { percent } from '../locales/format'

  const OUTCOMES = ['win', 'draw', 'loss'] as const

  const { advice }: { advice: Advice } = $props()
  const names = $derived({ hit: t.blackjack.doHit, stand: t.blackjack.doStand })
</script>

{#each ['hit', 'stand'] as const as move (move)}
  <div class={['move arrives', { best: move === advice.best }]} role="group" aria-label={names[move]}>
    <h3>
      {names[move]}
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

  .win {
    color: var(--good);
  }

  .draw {
    color: var(--quiet);
    text-align: center;
  }

  .loss {
    color: var(--bad);
    text-align: right;
  }
</style>
