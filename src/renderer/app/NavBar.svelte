<script lang="ts">
  import { t } from '../locales'
  import PlayerSwitcher from '../players/PlayerSwitcher.svelte'
  import Icon from '../ui/Icon.svelte'
  import { PLACES } from './app-state.svelte'
  import { iconOf } from './icons'
  import { navigation } from './navigation.svelte'
</script>

<nav aria-label={t.common.places}>
  {#each PLACES as place (place)}
    {const here = $derived(navigation.place === place)}
    {#if place === 'settings'}<PlayerSwitcher />{/if}
    <button class="stop" aria-current={here ? 'page' : undefined} onclick={() => navigation.go(place)}>
      <Icon of={iconOf(place)} tone={here ? 'gold' : 'plain'} size={2.6} />
      <span class="clipped">{t.system.places[place]}</span>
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

  nav :global(.stop) {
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

  nav .stop[aria-current] {
    background: var(--raised);
    color: var(--gold);
  }

  nav :global(.stop > .clipped) {
    max-width: 100%;
  }
</style>
