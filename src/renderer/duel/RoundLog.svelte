<script lang="ts">
  import type { Snippet } from 'svelte'
  import Sword from '~icons/game-icons/broadsword'
  import { DUEL_CARDS, type DuelRound } from '../../shared/duel/types'
  import { other } from '../../shared/table/seats'
  import { t } from '../locales'
  import type { SeatLabels } from '../table/seat-labels'
  import Icon from '../ui/Icon.svelte'
  import Panel from '../ui/Panel.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import CardChip from './coach/CardChip.svelte'
  import { describeDamage } from './prompt'

  const { rounds, labels, extra }: { rounds: readonly DuelRound[]; labels: SeatLabels; extra: Snippet } =
    $props()
  const title = $derived(t.duel.roundOf(Math.min(rounds.length + 1, DUEL_CARDS), DUEL_CARDS))
  const columns = $derived([labels.near, other(labels.near)])
</script>

<div class="log">
  <Panel {title} {extra}>
    {#if rounds.length === 0}
      <p class="quiet small">{t.duel.emptyLog}</p>
    {:else}
      <div class="names columns small" aria-hidden="true">
        <span></span>
        {#each columns as seat (seat)}
          <b class="clipped">
            <Shortened text={seat === labels.you ? t.duelReview.you : labels.occupants[seat].name} />
          </b>
        {/each}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
      <div class="rounds" tabindex="0" role="group" aria-label={title}>
        <ol>
          {#each rounds as round, index (index)}
            <li class="columns arrives">
              <span class="quiet small">{index + 1}</span>
              <span class="spoken">
                {t.duel.attacks(labels.occupants[round.attacker].name)}.
                {t.duel.roundCards(round.attack, round.defence)}
                {describeDamage(round, labels)}
              </span>
              {#each columns as seat (seat)}
                <span class="played" aria-hidden="true">
                  {#if seat === round.attacker}
                    <CardChip card={round.attack} /><Icon of={Sword} tone="attack" size={1} />
                  {:else}
                    <CardChip card={round.defence} />
                    <span class={['outcome', round.damage > 0 ? 'problem' : 'quiet']}>
                      {round.damage > 0 ? t.duelCoach.log.penalty(round.damage) : t.duelCoach.log.blocked}
                    </span>
                  {/if}
                </span>
              {/each}
            </li>
          {/each}
        </ol>
      </div>
    {/if}
  </Panel>
</div>

<style>
  /* The log shrinks to leave room for the other panels. */
  .log {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 7.6rem;
  }

  /* A reversed column rests scrolled to its end, where the latest round is. */
  .rounds {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
  }

  .columns {
    display: grid;
    grid-template-columns: 1.45rem repeat(2, minmax(0, 1fr));
    align-items: center;
    white-space: nowrap;
  }

  .names {
    margin-block: -0.2rem -0.4rem;
    padding-bottom: 0.15rem;
    border-bottom: var(--hair) solid var(--line);

    b {
      padding-right: 0.4em;
      font-weight: 600;
    }
  }

  li {
    position: relative;
    height: 1.7em;
  }

  .played {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  .outcome {
    font-size: max(11px, 0.78rem);
    letter-spacing: -0.02em;
  }
</style>
