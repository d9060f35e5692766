<!-- @component Who has a seat. A click anywhere on it offers everyone else. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Standing } from '../../shared/stats/totals-schema'
  import type { Occupant } from '../../shared/table/schemas'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import { labelOf } from './seat-labels'
  import SeatDialog from './SeatDialog.svelte'

  interface Props {
    game: GameId
    /** The file names of the user's bots. */
    scripts: string[]
    standing?: Standing
    label: string
    occupant: Occupant
    onchange(occupant: Occupant): void
  }

  const { game, scripts, standing, label, occupant, onchange }: Props = $props()
  const { name, level, face, style } = $derived(labelOf(game, occupant))
  let choosing = $state(false)

  function choose(chosen: Occupant): void {
    onchange(chosen)
    choosing = false
  }
</script>

<div class="seat" role="group" aria-label={label}>
  <Avatar {face} size={5.6} />
  <div class="who">
    <div class="name">
      <h2 class="clipped"><Shortened text={name} /></h2>
      <span>{level}</span>
    </div>
    <p>{style}</p>
    <button aria-haspopup="dialog" onclick={() => (choosing = true)}>{t.table.changeSeat}</button>
  </div>
</div>

{#if choosing}
  <SeatDialog
    {game}
    title={label}
    {scripts}
    {standing}
    chosen={occupant}
    onchoose={choose}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .seat {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 1em;
    height: max(9em, 96px);
    padding-inline: 1em;
    border: var(--hair) solid #e9bd5c55;
    border-radius: 1.2em;
    background: var(--shade);

    &:hover {
      border-color: var(--gold);
    }
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }

  .name {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
  }

  h2 {
    font-size: 1.6em;
  }

  span,
  p,
  button {
    font-size: max(11px, 0.86em);
    line-height: 1.3;
  }

  span {
    flex: none;
    color: var(--gold-light);
  }

  p {
    color: var(--on-felt);
  }

  button {
    justify-self: start;
    color: var(--gold);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 0.2em;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
</style>
