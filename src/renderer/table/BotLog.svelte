<!-- @component What a user's bot logged and got wrong, once its match is over. -->
<script lang="ts">
  import type { Position } from '../../shared/table/calls'
  import { call } from '../app/bridge'
  import { faultText } from '../arena/fault-text'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'

  const { position, onclose }: { position: Position; onclose(): void } = $props()
</script>

<Dialog title={t.table.botLog} width={44} {onclose}>
  {#await call('table:botLog', position) then { faults, log }}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <ol class="selectable" tabindex="0" aria-label={t.table.botLog}>
      {#each faults as fault, index (index)}
        <li class="problem">
          <span class="quiet">{t.table.gameNumber(fault.game)}</span>{fault.line === null
            ? faultText(fault)
            : t.table.faultAtLine(fault.line, faultText(fault))}
        </li>
      {/each}
      {#each log.lines as { game, text }, index (index)}
        <li><span class="quiet">{game > 0 ? t.table.gameNumber(game) : ''}</span>{text}</li>
      {:else}
        <li class="quiet"><span></span>{t.table.emptyLog}</li>
      {/each}
    </ol>
    {#if log.truncated}<p class="quiet small">{t.table.fullLog}</p>{/if}
  {/await}
</Dialog>

<style>
  ol {
    max-height: 60vh;
    padding: 0.7rem;
    overflow-y: auto;
    border-radius: 0.6rem;
    background: var(--ground);
    font: 0.85rem/1.5 var(--code-font);
  }

  li {
    display: grid;
    grid-template-columns: 7em minmax(0, 1fr);
    white-space: pre-wrap;
  }
</style>
