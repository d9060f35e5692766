<!-- @component A contest's heading, with up to two bots' portraits beside its content. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import type { BotLabel } from '../contest-text'

  interface Props {
    title: string
    left?: BotLabel
    right?: BotLabel
    children: Snippet
  }

  const { title, left, right, children }: Props = $props()
</script>

{#snippet portrait(label: BotLabel | undefined)}
  {#if label}
    <div class="portrait" title={label.name}>
      <Avatar face={label.face} size={4.6} />
      <span class="title clipped"><Shortened text={label.name} /></span>
    </div>
  {/if}
{/snippet}

<div class="banner">
  {@render portrait(left)}
  <div class="middle">
    <h2>{title}</h2>
    {@render children()}
  </div>
  {@render portrait(right)}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: 1.2rem;
    padding: 1.1rem 1.3rem;
    border: 0.4rem solid var(--wood);
    border-radius: 1.5rem;
    background: radial-gradient(ellipse 70% 110% at 50% 45%, #115a4e, var(--felt-dark));
    box-shadow: inset 0 0 0 0.1rem #c4943a;
  }

  .portrait {
    display: grid;
    flex: 0 0 8rem;
    justify-items: center;
    gap: 0.4rem;
    min-width: 0;

    span {
      max-width: 100%;
      font-size: 1.05rem;
      line-height: 1.4;
    }
  }

  .middle {
    display: grid;
    flex: 1;
    gap: 0.6rem;
    min-width: 0;
    text-align: center;
  }

  h2 {
    color: var(--gold-light);
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
</style>
