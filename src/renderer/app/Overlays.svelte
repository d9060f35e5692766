<!-- @component The dialogs that belong to no one screen. -->
<script lang="ts">
  import { practice } from '../table/practice.svelte'
  import { house } from './app-state.svelte'
  import { navigation } from './navigation.svelte'

  const HELP = {
    keys: () => import('../help/Keys.svelte'),
    about: () => import('../help/About.svelte'),
  }
</script>

{#if !house.settings.welcomed && house.entrance === null}
  {#await import('../help/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
{#if practice.pending}
  {const order = $derived(practice.pending)}
  {#await import('../table/ReplacePractice.svelte') then { default: Question }}<Question {order} />{/await}
{/if}
{#if navigation.help}
  {#await HELP[navigation.help]() then { default: Help }}
    <Help onclose={() => (navigation.help = null)} />
  {/await}
{/if}
