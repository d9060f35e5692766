<!-- @component The dialogs that belong to no one screen. -->
<script lang="ts">
  import { house } from './house.svelte'
  import { navigation } from './navigation.svelte'

  const HELP = {
    keys: () => import('../screens/help/Keys.svelte'),
    about: () => import('../screens/help/About.svelte'),
  }
</script>

{#if navigation.help}
  {#await HELP[navigation.help]() then { default: Help }}
    <Help onclose={() => (navigation.help = null)} />
  {/await}
{:else if !house.settings.welcomed && house.entrance === null}
  {#await import('../screens/help/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
