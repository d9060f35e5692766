<script lang="ts">
  import Play from '~icons/game-icons/play-button'
  import type { Face } from '../../shared/slots/faces'
  import type { SpinRecord } from '../../shared/slots/spin'
  import type { PlayedSpin } from '../../shared/slots/wallet-schema'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import Icon from '../ui/Icon.svelte'
  import Panel from '../ui/Panel.svelte'
  import SlotSymbol from './SlotSymbol.svelte'
  import { isCelebrated } from './tiers'

  const { spins, onreplay }: { spins: PlayedSpin[]; onreplay(record: SpinRecord): void } = $props()

  /** Ra for Hold & Win, or else the symbol of the best line. */
  function iconOf({ respins, lines }: SpinRecord): Face | undefined {
    return respins.length > 0 ? 'RA' : lines.toSorted((a, b) => b.win - a.win).at(0)?.symbol
  }
</script>

<Panel title={t.slots.lastSpins}>
  {#if spins.length === 0}<p class="quiet small">{t.slots.noSpins}</p>{/if}
  <ol>
    {#each spins as { number: spinNumber, record } (spinNumber)}
      {const face = $derived(iconOf(record))}
      <li>
        <button
          aria-label={t.slots.replayOf(spinNumber, record.bet, record.win)}
          onclick={() => onreplay(record)}
        >
          <span class="quiet small">{t.slots.spinAtBet(spinNumber, record.bet)}</span>
          {#if face}<SlotSymbol {face} size={1.5} />{/if}
          <span class={['win', isCelebrated(record.win, record.bet) ? 'bright' : 'quiet']}>
            {record.win > 0 ? credits(record.win) : '—'}
          </span>
          <Icon of={Play} size={0.8} tone="bronze" />
        </button>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  ol {
    margin: -0.2rem -0.5rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    min-height: max(24px, 1.9rem);
    padding-inline: 0.5rem;
    border-radius: 0.5rem;
    outline-offset: -0.14rem;
    text-align: left;

    &:hover {
      background: var(--raised);
    }

    > :first-child {
      flex: 1;
      line-height: 1.15;
    }
  }

  .win {
    min-width: 2.8em;
    text-align: right;
    white-space: nowrap;
  }

  .bright {
    color: var(--gold);
    font-weight: 600;
  }
</style>
