<!-- @component The machine's name, and the buttons that import, export, reset and step through its versions. -->
<script lang="ts">
  import type { ImportedMachine } from '../../shared/lab/calls'
  import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
  import { MAX_LENGTHS, type Machine } from '../../shared/slots/machine'
  import { call } from '../app/bridge'
  import { toast } from '../app/messages.svelte'
  import { t } from '../locales'
  import Confirm from '../ui/Confirm.svelte'
  import Panel from '../ui/Panel.svelte'
  import ImportError from './ImportError.svelte'
  import { lab } from './lab.svelte'
  import Versions from './Versions.svelte'

  /** A machine to take the draft's place: from a file, or else the shipped one. */
  interface Replacement {
    machine: Machine
    file?: string
  }

  let toConfirm = $state.raw<Replacement>()
  let refused = $state.raw<ImportedMachine & { ok: false }>()

  async function confirmAndReplace(replacement: Replacement): Promise<void> {
    if (await call('lab:hasUnexportedEdits')) toConfirm = replacement
    else await replace(replacement)
  }

  async function replace({ machine, file }: Replacement): Promise<void> {
    await lab.replace(machine)
    if (file) toast(t.lab.imported(file))
  }

  async function importFile(): Promise<void> {
    const imported = await call('lab:import')
    if (imported.ok) await confirmAndReplace(imported)
    else refused = imported
  }

  async function exportFile(machine: Machine): Promise<void> {
    toast(t.common.savedTo(await call('lab:exportMachine', { machine })))
  }
</script>

<Panel title={t.lab.machine}>
  {#snippet extra()}
    <span class={['small', lab.edited ? 'edited' : 'quiet']}>
      {lab.edited ? t.lab.edited : t.lab.asShipped}
    </span>
  {/snippet}
  <input
    type="text"
    data-machine
    aria-label={t.lab.name}
    maxlength={MAX_LENGTHS.name}
    value={lab.draft.name}
    oninput={({ currentTarget: { value } }) => lab.type((draft) => (draft.name = value))}
  />
  <div class="machine-actions small">
    <button class="button" onclick={importFile}>{t.lab.import}</button>
    <button class="button" disabled={!lab.machine} onclick={() => lab.machine && exportFile(lab.machine)}>
      {t.lab.export}
    </button>
    <button
      class="button"
      aria-disabled={!lab.edited}
      onclick={() => confirmAndReplace({ machine: DEFAULT_MACHINE })}
    >
      {t.lab.reset}
    </button>
  </div>
  <Versions />
</Panel>

{#if toConfirm}
  {const replacement = $derived(toConfirm)}
  <Confirm
    title={toConfirm.file ? t.lab.importTitle(toConfirm.file) : t.lab.resetTitle}
    action={toConfirm.file ? t.lab.replace : t.lab.reset}
    onconfirm={() => replace(replacement)}
    onclose={() => (toConfirm = undefined)}
  >
    <p>{t.lab.editsLost}</p>
  </Confirm>
{/if}
{#if refused}<ImportError {refused} onclose={() => (refused = undefined)} />{/if}

<style>
  .edited {
    color: var(--gold);
  }

  :global(.machine-actions) {
    display: flex;
    gap: 0.3rem;
  }

  :global(.machine-actions .button) {
    flex: auto;
    padding-inline: 0.25em;
  }
</style>
