<script lang="ts">
  import type { Snippet } from 'svelte'
  import Sword from '~icons/game-icons/broadsword'
  import Shield from '~icons/game-icons/round-shield'
  import { DUEL_CARDS, type DuelRound } from '../../shared/duel/types'
  import { other } from '../../shared/table/seats'
  import { t } from '../locales'
  import { around } from '../locales/format'
  import type { SeatLabels } from '../table/seat-labels'
  import Icon from '../ui/Icon.svelte'
  import Panel from '../ui/Panel.svelte'
  import { describeDamage } from './prompt'

  const { rounds, labels, extra }: { rounds: readonly DuelRound[]; labels: SeatLabels; extra: Snippet } =
    $props()
  const title = $derived(t.duel.roundOf(Math.min(rounds.length + 1, DUEL_CARDS), DUEL_CARDS))
</script>

<div class="log">
  <Panel {title} {extra}>
    {#if rounds.length === 0}
      <p class="quiet small">{t.duel.emptyLog}</p>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
      <div class="rounds" tabindex="0" role="group" aria-label={title}>
        <ol>
          {#each rounds as round, index (index)}
            {const defender = $derived(other(round.attacker))}
            {const damageText = $derived(describeDamage(round, labels))}
            {const isNamed = $derived(round.damage > 0 && defender !== labels.you)}
            <li class="arrives">
              <span class="quiet small">{index + 1}</span>
              <span class="spoken">{t.duel.roundCards(round.attack, round.defence)}</span>
              <span aria-hidden="true"><Icon of={Sword} tone="attack" size={1} /> {round.attack}</span>
              <span aria-hidden="true"><Icon of={Shield} tone="defence" size={1.2} /> {round.defence}</span>
              <span
                class={['damage', round.damage === 0 ? 'quiet' : { problem: defender === labels.you }]}
                title={damageText}
              >
                {#if isNamed}{const [before, after] = $derived(
                    around((name) => t.duel.takes(name, round.damage)),
                  )}{before}<span class="clipped">
                    {labels.occupants[defender].name}
                  </span>{after}{:else}{damageText}{/if}
              </span>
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
    min-height: 5.4rem;
  }

  /* A reversed column rests scrolled to its end, where the latest round is. */
  .rounds {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 1.5em 2.7em 2.8em minmax(0, 1fr);
    align-items: center;
    line-height: 1.7;
    white-space: nowrap;
  }

  /* A long name is cut, and the points after it never are. */
  .damage {
    display: flex;
    justify-content: end;
    font-size: max(11.5px, 0.82rem);
    white-space: pre;
  }
</style>
