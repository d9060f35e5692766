<!-- @component The dialogs that belong to no one screen. -->
<script lang="ts">
  import { practice } from '../screens/table/practice.svelte'
  import { house } from './house.svelte'
  import { navigation } from './navigation.svelte'

  const HELP = {
    keys: () => import('../screens/help/Keys.svelte'),
    about: () => import('../screens/help/About.svelte'),
  }
</script>

{#if !house.settings.welcomed && house.entrance === null}
  {#await import('../screens/help/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
{#if practice.pending}
  {const order = $derived(practice.pending)}
  {#await import('../screens/table/ReplacePractice.svelte') then { default: Question }}<Question
      {order}
    />{/await}
{/if}
{#if navigation.help}
  {#await HELP[navigation.help]() then { default: Help }}
    <Help onclose={() => (navigation.help = null)} />
  {/await}
{/if}
