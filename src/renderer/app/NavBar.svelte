<script lang="ts">
  import { t } from '../locales'
  import PlayerSwitcher from '../players/PlayerSwitcher.svelte'
  import Icon from '../ui/Icon.svelte'
  import { SCREEN_IDS } from './app-state.svelte'
  import { iconOf } from './icons'
  import { navigation } from './navigation.svelte'
</script>

<nav aria-label={t.common.places}>
  {#each SCREEN_IDS as screen (screen)}
    {const here = $derived(navigation.screen === screen)}
    {#if screen === 'settings'}<PlayerSwitcher />{/if}
    <button
      class="item"
      title={t.system.screens[screen]}
      aria-current={here ? 'page' : undefined}
      onclick={() => navigation.go(screen)}
    >
      <Icon of={iconOf(screen)} tone={here ? 'gold' : 'plain'} size={2.6} />
      <span class="clipped">{t.system.screens[screen]}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    width: max(5.5rem, 80px);
    padding: 1.1rem 0.35rem 0.8rem;
    background: var(--night);
    font-size: max(11px, 0.72rem);
  }

  nav :global(.item) {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    padding: 0.6rem 0.1rem 0.5rem;
    border-radius: 0.75rem;
    color: var(--quiet);

    &:hover {
      color: var(--text);
    }
  }

  nav .item[aria-current] {
    background: var(--raised);
    color: var(--gold);
  }

  nav :global(.item > .clipped) {
    max-width: 100%;
  }

  /* The letters stop shrinking at 11px, so a low window saves room between them. */
  @container page (height < 50rem) {
    nav {
      gap: 0.1rem;
      padding-block: 0.6rem;
    }

    nav :global(.item) {
      gap: 0.2rem;
      padding-block: 0.45rem 0.35rem;
    }
  }

  /* Then the icons stand alone, and a tooltip names each. */
  @container page (height < 44rem) or (width < 72rem) {
    nav {
      width: 3.8rem;
    }

    nav :global(.item) {
      padding-block: 0.45rem;
    }

    nav :global(.item > .clipped) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
