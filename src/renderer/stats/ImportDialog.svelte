<!-- @component Asks whether to add a file's games or to replace everything with it, and says what each would do. -->
<script lang="ts">
  import { sum } from '../../shared/platform/collections'
  import { IMPORT_MODES, type ImportMode, type ImportPreview } from '../../shared/transfer/types'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import ImportAdditions from './ImportAdditions.svelte'
  import ImportReplacement from './ImportReplacement.svelte'
  import { transfer } from './transfer.svelte'

  const { preview }: { preview: ImportPreview } = $props()

  const hasPlayed = $derived(
    preview.replaced.some(({ games, spins }) => sum(Object.values(games)) + spins > 0),
  )
  let mode = $derived<ImportMode>(hasPlayed ? 'add' : 'replace')
</script>

<Dialog title={t.statsData.importTitle(preview.fileName)} width={38} onclose={() => transfer.decline()}>
  <div class="modes" role="radiogroup" aria-label={t.statsData.mode}>
    {#each IMPORT_MODES as value (value)}
      <label>
        <!-- svelte-ignore a11y_autofocus (the dialog would otherwise focus the first, chosen or not) -->
        <input type="radio" name="import-mode" {value} autofocus={value === mode} bind:group={mode} />
        <b>{t.statsData.modes[value].name}</b>
        <span class="quiet small">{t.statsData.modes[value].note}</span>
      </label>
    {/each}
  </div>
  <div class="outcome">
    {#if mode === 'add'}<ImportAdditions {preview} />{:else}<ImportReplacement {preview} />{/if}
  </div>
  <p class="quiet small">{t.statsData.backup}</p>
  {#snippet actions()}
    <button class="button" onclick={() => transfer.decline()}>{t.common.cancel}</button>
    <button
      class={['button', mode === 'add' ? 'primary' : 'danger']}
      onclick={() => transfer.accept(preview, mode)}
    >
      {t.statsData.modes[mode].action}
    </button>
  {/snippet}
</Dialog>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7rem;
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.15rem 0.5rem;
    padding: 0.6rem 0.8rem;
    border: var(--hair) solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--gold);
      background: var(--raised);
    }

    span {
      grid-column: 1 / -1;
      line-height: 1.35;
    }
  }

  /* What both outcomes share. */
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;

    :global(table) {
      white-space: nowrap;
    }

    :global(.clipped) {
      width: 100%;
      max-width: 0;
    }

    :global(ul) {
      padding-left: 1.1em;
      list-style: disc;
    }
  }
</style>
