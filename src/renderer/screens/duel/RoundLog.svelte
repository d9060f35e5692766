<script lang="ts">
  import Sword from '~icons/game-icons/broadsword'
  import Shield from '~icons/game-icons/round-shield'
  import { DUEL_CARDS, type DuelRound } from '../../../shared/duel'
  import { other } from '../../../shared/seats'
  import { t } from '../../i18n/duel'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'
  import type { Cast } from '../table/cast'
  import { harmOf } from './prompt'

  const { rounds, cast }: { rounds: readonly DuelRound[]; cast: Cast } = $props()
</script>

<Panel title={t.roundOf(Math.min(rounds.length + 1, DUEL_CARDS), DUEL_CARDS)}>
  {#if rounds.length === 0}
    <p class="quiet small">{t.emptyLog}</p>
  {:else}
    <ol>
      {#each rounds as round, index (index)}
        <li class="arrives">
          <span class="quiet small">{index + 1}</span>
          <span class="spoken">{t.clash(round.attack, round.defence)}</span>
          <span aria-hidden="true"><Icon of={Sword} tone="attack" size={1} /> {round.attack}</span>
          <span aria-hidden="true"><Icon of={Shield} tone="defence" size={1.2} /> {round.defence}</span>
          <span
            class={[
              'harm clipped',
              round.damage === 0 ? 'quiet' : { problem: other(round.attacker) === cast.you },
            ]}
            title={harmOf(round, cast)}
          >
            {harmOf(round, cast)}
          </span>
        </li>
      {/each}
    </ol>
  {/if}
</Panel>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: 1.5em 2.7em 2.8em minmax(0, 1fr);
    align-items: center;
    line-height: 1.7;
    white-space: nowrap;
  }

  .harm {
    font-size: max(11.5px, 0.82rem);
    text-align: right;
  }
</style>
