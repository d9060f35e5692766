<!-- @component Says why a file was not imported. -->
<script lang="ts">
  import type { ImportedMachine } from '../../shared/lab/calls'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { problemText } from './problem-text'

  interface Props {
    refused: ImportedMachine & { ok: false }
    onclose(): void
  }

  const { refused, onclose }: Props = $props()
</script>

<Dialog title={t.lab.notImported(refused.file)} width={36} {onclose}>
  {#if 'failure' in refused}
    <p>{refused.failure === 'too-large' ? t.lab.sizeLimit : t.common.fileFailures[refused.failure]}</p>
  {:else}
    <ul class="selectable">
      {#each refused.problems as problem, index (index)}
        <li>
          <code>{problem.path || t.lab.wholeFile}</code>
          <p>{problemText(problem)}</p>
          {#if problem.code === 'not-json'}
            <code>{problem.params.found}</code>
          {:else if problem.code === 'wrong-type' && problem.params.expected === 'number'}
            <p class="quiet small">{t.lab.numberInFile}</p>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <p class="quiet">{t.lab.nothingChanged}</p>
  {#snippet actions()}<button class="button" onclick={onclose}>{t.common.understood}</button>{/snippet}
</Dialog>

<style>
  li {
    padding: 0.4em 0;
    border-top: var(--hair) solid var(--raised);
  }

  code {
    color: var(--bad);
    font-family: var(--code-font);
  }
</style>
