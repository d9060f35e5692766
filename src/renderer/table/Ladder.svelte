<!-- @component A game's levels, each a step higher than the last, with a mark on those that have been beaten. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Standing } from '../../shared/stats/totals-schema'
  import type { Occupant } from '../../shared/table/schemas'
  import { appState } from '../app/app-state.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import { firstClickOnly } from '../ui/keys'
  import { labelOf } from './seat-labels'

  interface Props {
    game: GameId
    standing?: Standing
    chosen?: Occupant
    /** How much higher each step is than the last, in em. */
    rise?: number
    /** Without it, the ladder is only shown. */
    onchoose?(occupant: Occupant): void
  }

  const { game, standing, chosen, rise = 0.24, onchoose }: Props = $props()
</script>

<ol aria-label={t.ladder.title}>
  {#each appState.games[game].ladder as { id, rating }, index (id)}
    {const { name, level, face, style } = $derived(labelOf(game, { kind: 'bot', id }))}
    {const beaten = $derived(standing?.beaten.includes(id) ?? false)}
    {const current = $derived(chosen?.kind === 'bot' && chosen.id === id)}
    {const label = $derived(t.ladder.step(level, name, beaten))}
    <li
      class={{ beaten, current }}
      style:--rise="{index * rise}em"
      title="{style} {t.ladder.levelRating(rating)}"
    >
      <div class="god" aria-hidden="true">
        <span class="portrait">
          <Avatar {face} size={3.1} />{#if beaten}<i></i>{/if}
        </span>
        <span class="name">{name}</span>
        <b class="title">{index + 1}</b>
      </div>
      {#if onchoose}
        <button
          aria-label={label}
          aria-pressed={current}
          onclick={firstClickOnly(() => onchoose({ kind: 'bot', id }))}
        ></button>
      {:else}
        <span class="spoken">{label}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: 0.2em;
    width: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: 0.5em;
  }

  .god {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.15em;
  }

  .portrait {
    position: relative;
    display: grid;
    border-radius: 50%;
    opacity: 0.8;
    transition:
      translate var(--quick),
      scale var(--quick),
      opacity var(--quick);

    .beaten &,
    .current &,
    li:has(button:hover) & {
      opacity: 1;
    }

    li:has(button:hover) & {
      translate: 0 -0.2em;
    }

    .current & {
      box-shadow: 0 0 0.9em 0.15em var(--gold);
      scale: 1.12;
      transform-origin: bottom;
    }
  }

  /* A tick in a disc. */
  i {
    position: absolute;
    inset: auto -0.3em -0.1em auto;
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border: 0.12em solid var(--ground);
    border-radius: 50%;
    background: var(--good);

    &::before {
      content: '';
      width: 0.32em;
      height: 0.6em;
      border: solid var(--ground);
      border-width: 0 0.15em 0.15em 0;
      rotate: 45deg;
      translate: 0 -0.06em;
    }
  }

  .name {
    font-size: max(11px, 0.76em);
    letter-spacing: -0.02em;
    white-space: nowrap;
  }

  b {
    width: 100%;
    height: calc(max(1.5em, 1lh) + var(--rise));
    border-top: 0.14em solid var(--gold-dark);
    border-radius: 0.3em 0.3em 0 0;
    background: linear-gradient(#e9bd5c30, #e9bd5c08);
    color: var(--gold-light);
    line-height: 1.4;
    text-align: center;

    .current & {
      border-color: var(--gold-light);
      background: var(--gilt);
      color: var(--ground);
    }
  }
</style>
