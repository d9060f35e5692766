<script lang="ts">
  import type { DistinctFault } from '../../../shared/arena/contests'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import { faultText } from '../fault-text'

  interface Props {
    /** The first of each kind. */
    faults: readonly DistinctFault[]
    note: string
    /** Without it, the bot has no place in the workshop. */
    ongotoline?(line: number): unknown
    onreplay(fault: DistinctFault): unknown
  }

  const { faults, note, ongotoline, onreplay }: Props = $props()
</script>

<Panel title={t.arena.faults}>
  {#snippet extra()}<span class="quiet small">{note}</span>{/snippet}
  <ol>
    {#each faults as fault, index (index)}
      {const { game, line, request, count } = $derived(fault)}
      <li>
        <div>
          <p class="problem selectable">{faultText(fault)}</p>
          <span class="small">{t.arena.times(count)}</span>
          {#if line !== null && ongotoline}
            <button class="link small" onclick={() => ongotoline(line)}>{t.faults.line(line)}</button>
          {:else if line !== null}
            <span class="small">{t.faults.line(line)}</span>
          {/if}
          <button class="link small" data-focus="fault {index}" onclick={() => onreplay(fault)}>
            {t.arena.replayGame(number(game))}
          </button>
        </div>
        <code class="quiet selectable">{request.call}({JSON.stringify(request.argument)})</code>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  li {
    padding-block: 0.45rem;
    border-top: var(--hair) solid var(--raised);
  }

  div {
    display: flex;
    align-items: baseline;
    gap: 1rem;
  }

  p {
    flex: 1;
  }

  button,
  span {
    flex: none;
  }
</style>
