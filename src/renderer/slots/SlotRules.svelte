<script lang="ts">
  import { CELLS, LINES } from '../../shared/slots/faces'
  import type { Machine } from '../../shared/slots/machine'
  import type { Odds } from '../../shared/slots/odds'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import BetOdds from './BetOdds.svelte'
  import Outlook from './Outlook.svelte'
  import Paytable from './Paytable.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  interface Props {
    machine: Machine
    odds: Odds
    balance: number
    /** An edited machine's bets may differ in RTP, so the note that they are even is left out. */
    edited: boolean
    onclose(): void
  }

  const { machine, odds, balance, edited, onclose }: Props = $props()
  const PICTURES = ['WILD', 'BONUS', 'RA', 'GRAND'] as const
</script>

<Dialog title={t.common.rules} width={66} {onclose}>
  <div class="columns">
    <section>
      <div class="lines" aria-hidden="true">
        {#each LINES as line (line)}
          <div>
            {#each CELLS as cell (cell)}<span class={{ on: line.some((on) => on === cell) }}></span>{/each}
          </div>
        {/each}
      </div>
      {#each PICTURES as face (face)}
        <p class="rule"><SlotSymbol {face} size={2.6} />{t.slots.rules[face]}</p>
      {/each}
      <Outlook walletKind={edited ? 'practice' : 'own'} {balance} bet={odds.bet} />
      <p class="quiet small">{edited ? '' : t.slots.betsDiffer} {t.slots.noMoney}</p>
      <p class="quiet small">{t.slots.keys}</p>
    </section>
    <section>
      <h3>{t.slots.paysAt(odds.bet)}</h3>
      <Paytable pays={machine.pays} bet={odds.bet} named />
      <h3>{t.slots.odds}</h3>
      <BetOdds {odds} full />
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 17rem;
    gap: 2.5rem;
  }

  section {
    display: grid;
    align-content: space-between;
    gap: 0.5rem;
  }

  .rule {
    display: flex;
    align-items: start;
    gap: 1em;
  }

  .lines {
    display: flex;
    justify-content: space-between;

    div {
      display: grid;
      grid-template: repeat(3, 0.9rem) / repeat(3, 1rem);
      gap: 0.12rem;
    }

    span {
      border-radius: 0.15rem;
      background: var(--line);
    }

    .on {
      background: var(--gold);
    }
  }
</style>
