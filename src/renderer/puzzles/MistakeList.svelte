<!-- @component The costliest choices of the player's latest games, to pick one to try again. -->
<script lang="ts">
  import Jigsaw from '~icons/game-icons/jigsaw-piece'
  import { call } from '../app/bridge'
  import { navigation } from '../app/navigation.svelte'
  import { t } from '../locales'
  import { dateAndTime } from '../locales/format'
  import { labelOf } from '../table/seat-labels'
  import Avatar from '../ui/Avatar.svelte'
  import Icon from '../ui/Icon.svelte'
  import { firstClickOnly } from '../ui/keys'
  import { latest } from '../ui/latest.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import type { PuzzleController } from './puzzle-controller.svelte'

  const { controller }: { controller: PuzzleController } = $props()
  const { game, ui } = $derived(controller)
  const mistakes = latest(() => call('puzzles:mistakes', { game }))
</script>

<div class="mistakes" aria-busy={!mistakes.current}>
  {#if !mistakes.current}
    <p role="status">{t.puzzles.mistakes.searching}</p>
  {:else if mistakes.current.length === 0}
    <Icon of={Jigsaw} size={5} />
    <h2>{t.puzzles.mistakes.none}</h2>
    <p>{t.puzzles.mistakes.noneNote}</p>
    <button class="button primary large" onclick={() => navigation.go(game)}>
      {t.puzzles.mistakes.play}
    </button>
  {:else}
    <h2>{t.puzzles.mistakes.title}</h2>
    <p>{t.puzzles.mistakes.note}</p>
    <ul>
      {#each mistakes.current as mistake (mistake)}
        {const opponent = $derived(labelOf(game, mistake.opponent))}
        <li class="arrives">
          <button onclick={firstClickOnly(() => controller.retry(mistake))}>
            <Avatar face={opponent.face} size={3} />
            <span class="what">
              <b class="title clipped">{ui.describeMistake(mistake)}</b>
              <small class="clipped">
                <Shortened text={opponent.name} /> · {dateAndTime(mistake.finishedAt)}
              </small>
            </span>
            <span class="cost">{t.puzzles.mistakes.cost(mistake.cost)}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .mistakes {
    display: grid;
    grid-template-columns: minmax(0, 44em);
    place-content: center;
    justify-items: center;
    gap: 0.9em;
    height: 100%;
    text-align: center;
  }

  h2 {
    color: var(--gold-light);
    font-size: 2.2em;
  }

  p {
    max-width: 34em;
    color: var(--on-felt);
    font-size: 1.1em;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    width: 100%;
    margin-top: 0.6em;
  }

  li button {
    display: flex;
    align-items: center;
    gap: 1em;
    width: 100%;
    padding: 0.7em 1.3em 0.7em 0.8em;
    border: var(--hair) solid #e9bd5c44;
    border-radius: 1em;
    background: var(--shade);
    text-align: left;

    &:hover {
      border-color: var(--gold);
    }
  }

  .what {
    display: grid;
    flex: 1;
  }

  b {
    font-size: 1.3em;
  }

  small {
    color: var(--on-felt);
    font-size: max(11px, 0.85em);
  }

  .cost {
    color: var(--attack);
    font-weight: 600;
  }
</style>
