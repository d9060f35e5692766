<!-- @component A row of portraits, each of which seats someone. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameId } from '../../shared/games'
  import type { Occupant } from '../../shared/table/schemas'
  import Avatar from '../ui/Avatar.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import { labelOf } from './seat-labels'

  interface Props {
    game: GameId
    label: string
    candidates: Occupant[]
    chosen: Occupant
    onchoose(occupant: Occupant): void
    /** Goes at the end of the row. */
    children?: Snippet
  }

  const { game, label, candidates, chosen, onchoose, children }: Props = $props()
</script>

<div role="group" aria-label={label}>
  {#each candidates as candidate (candidate.id)}
    {const { name, level, face, style } = $derived(labelOf(game, candidate))}
    {const isBot = $derived(candidate.kind === 'bot')}
    <button
      title={isBot ? style : name}
      aria-pressed={candidate.kind === chosen.kind && candidate.id === chosen.id}
      onclick={() => onchoose(candidate)}
    >
      <Avatar {face} size={3.6} />
      <span class="clipped"><Shortened text={isBot ? level : name} /></span>
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.3em;
    width: 7em;
    padding: 0.5em 0.3em 0.3em;
    border: var(--hair) solid transparent;
    border-radius: 0.8em;
    font-size: max(11px, 0.82em);

    &:hover {
      background: #fff1;
    }

    &[aria-pressed='true'] {
      border-color: var(--gold);
      background: #e9bd5c22;
      color: var(--gold-light);
    }
  }

  span {
    max-width: 100%;
  }
</style>
