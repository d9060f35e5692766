<!-- @component The dialogs that belong to no one screen. -->
<script lang="ts">
  import { transfer } from '../stats/transfer.svelte'
  import TransferDialog from '../stats/TransferDialog.svelte'
  import { practice } from '../table/practice.svelte'
  import { appState } from './app-state.svelte'
  import { navigation } from './navigation.svelte'

  const HELP = {
    keys: () => import('../help/Keys.svelte'),
    about: () => import('../help/About.svelte'),
  }
</script>

{#if !appState.settings.welcomed && appState.startScreen === null}
  {#await import('../help/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
{#if practice.pending}
  {const request = $derived(practice.pending)}
  {#await import('../table/ReplacePractice.svelte') then { default: Question }}<Question {request} />{/await}
{/if}
{#if transfer.preview}
  {const preview = $derived(transfer.preview)}
  {#await import('../stats/ImportDialog.svelte') then { default: Question }}<Question {preview} />{/await}
{/if}
{#if transfer.running}<TransferDialog {...transfer.running} />{/if}
{#if navigation.help}
  {#await HELP[navigation.help]() then { default: Help }}
    <Help onclose={() => (navigation.help = null)} />
  {/await}
{/if}
