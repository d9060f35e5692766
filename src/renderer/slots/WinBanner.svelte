<!-- @component The spin's win, over the top of the temple, so that the reels that won it stay in view. -->
<script lang="ts">
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import { picture } from './art'
  import CoinShower from './CoinShower.svelte'
  import Gilded from './Gilded.svelte'
  import { fontToFit } from './layout'
  import Rays from './Rays.svelte'
  import { TIERS, type Tier } from './tiers'

  const { tier, win }: { tier?: Tier; win: number } = $props()
  const rank = $derived(tier ? TIERS.indexOf(tier) + 1 : 0)
  const title = $derived(tier ? t.slots.tiers[tier.name] : t.slots.totalWin)
  const amount = $derived(credits(win))
</script>

{#key rank}
  <div class="light"><Rays size={28 + 3 * rank} /></div>
{/key}
<CoinShower count={tier ? 8 * (rank + 1) : 0} />
<div class="banner" style:--tier={tier?.colour ?? 'var(--gold)'}>
  {#key rank}
    {#if tier}
      {#each [1, -1] as side (side)}
        <img src={picture('wing')} alt="" style:--side={side} style:--span={0.85 + 0.08 * rank} />
      {/each}
    {/if}
    <div class="heading title">
      <p style:font-size={fontToFit(title, 27, 3.4 + 0.25 * rank)}><Gilded text={title} /></p>
    </div>
    <div class="plate"></div>
  {/key}
  <div class="amount"><b data-testid="total" style:font-size={fontToFit(amount, 22, 3.9)}>{amount}</b></div>
</div>

<style>
  div,
  img {
    position: absolute;
  }

  .light,
  .banner {
    top: -15.6em;
  }

  .banner {
    animation: arrive var(--move) var(--glide);
  }

  .plate,
  .amount {
    inset: -2.4em -12.5em;
  }

  .plate {
    border: 0.25em solid var(--gold);
    border-radius: 2.6em;
    background: radial-gradient(
      farthest-side at 50% 120%,
      color-mix(in srgb, var(--tier) 60%, #000),
      #0a0618
    );
    box-shadow:
      inset 0 0 0 0.12em #2b1204,
      inset 0 0 0 0.26em var(--tier),
      0 0 0 0.14em #2b1204,
      0 0.6em 1.8em 0.1em var(--tier);
  }

  .amount,
  .heading {
    display: grid;
    place-content: center;
    line-height: 1;
    contain: size layout;
    will-change: transform;
  }

  b {
    color: white;
    font-weight: 800;
    text-shadow: 0 0.06em #000a;
  }

  .heading {
    inset: -7.2em -20em 1.2em;
    background: radial-gradient(closest-side, #14040ccc 45%, #0000);
    text-transform: uppercase;
    animation: stamp calc(var(--pace) * 450ms) var(--glide);
  }

  img {
    top: -10.2em;
    left: -10em;
    width: 20em;
    translate: calc(var(--side) * 11.2em);
    scale: calc(var(--side) * var(--span)) var(--span);
    transform: rotate(30deg);
    animation: spread calc(var(--pace) * 700ms) cubic-bezier(0.3, 1.7, 0.5, 1);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.5);
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.5);
    }
  }

  @keyframes spread {
    from {
      transform: rotate(70deg) scale(0.6);
    }
  }
</style>
