<script lang="ts">
  import { ARENA_LIMITS, type Fault } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Panel from '../../ui/Panel.svelte'
  import { faultText } from '../fault-text'

  interface Props {
    faults: readonly Fault[]
    ongotoline(line: number): unknown
    onreplay(game: number): void
  }

  const { faults, ongotoline, onreplay }: Props = $props()
</script>

<Panel title={t.arena.faults}>
  {#snippet extra()}<span class="quiet small">
      {t.arena.faultCount(faults.length, ARENA_LIMITS.faults)}
    </span>{/snippet}
  <ol>
    {#each faults as fault, index (index)}
      {const { game, line, request } = $derived(fault)}
      <li>
        <div>
          <p class="problem selectable">{faultText(fault)}</p>
          {#if line !== null}<button class="link small" onclick={() => ongotoline(line)}>
              {t.faults.line(line)}
            </button>{/if}
          <button class="link small" data-focus="fault {index}" onclick={() => onreplay(game)}>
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

  button {
    flex: none;
  }
</style>
