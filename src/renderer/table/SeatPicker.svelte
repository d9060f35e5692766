<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { MAX_PLAYERS } from '../../shared/players/types'
  import type { Occupant } from '../../shared/table/schemas'
  import { appState } from '../app/app-state.svelte'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import PlayerEditor from '../players/PlayerEditor.svelte'
  import Avatar from '../ui/Avatar.svelte'
  import FaceChoice from '../ui/FaceChoice.svelte'
  import { labelOf } from './seat-labels'

  interface Props {
    game: GameId
    /** The file names of the user's bots. */
    scripts: string[]
    bots: Occupant[]
    label: string
    occupant: Occupant
    onchange(occupant: Occupant): void
  }

  const { game, scripts, bots, label, occupant, onchange }: Props = $props()
  const group = $props.id()
  const occupantLabel = $derived(labelOf(game, occupant))
  let adding = $state(false)
</script>

{#snippet choice(candidate: Occupant)}
  {const { name, level, face } = $derived(labelOf(game, { kind: candidate.kind, id: candidate.id }))}
  <FaceChoice
    {group}
    {face}
    label={candidate.kind === 'bot' ? level : name}
    checked={candidate.kind === occupant.kind && candidate.id === occupant.id}
    onchoose={() => onchange(candidate)}
  />
{/snippet}

<div class="seat" role="group" aria-label={label}>
  <div class="occupant">
    <Avatar face={occupantLabel.face} size={5.2} />
    <div>
      <h2 class="clipped">{occupantLabel.name}</h2>
      <p>{occupantLabel.style}</p>
    </div>
  </div>

  <div class="candidates">
    <h3>{t.table.bots}</h3>
    {#each bots as bot (bot.id)}{@render choice(bot)}{/each}
    {#if occupant.kind === 'bot' && occupant.strength !== undefined}
      <label class="strength">
        {t.table.strength}
        <input
          type="range"
          max="1"
          step="0.05"
          value={occupant.strength}
          aria-valuetext={percent(occupant.strength)}
          oninput={(event) => onchange({ ...occupant, strength: event.currentTarget.valueAsNumber })}
        />
        <b>{percent(occupant.strength)}</b>
      </label>
    {/if}
    <h3>{t.table.people}</h3>
    {#each appState.players.all as { id } (id)}{@render choice({ kind: 'person', id })}{/each}
    {#if appState.players.all.length < MAX_PLAYERS}
      <button class="add" aria-label={t.players.add} title={t.players.add} onclick={() => (adding = true)}>
        +
      </button>
    {/if}
    {#if scripts.length > 0}
      <h3>{t.table.ownBots}</h3>
      {#each scripts as id (id)}{@render choice({ kind: 'script', id })}{/each}
    {/if}
  </div>
</div>

{#if adding}
  <PlayerEditor onclose={() => (adding = false)} onsaved={({ id }) => onchange({ kind: 'person', id })} />
{/if}

<style>
  .seat {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 0;
    padding: 1em 0.7em 0.7em;
    border: var(--hair) solid #e9bd5c55;
    border-radius: 1.2em;
    background: var(--shade);
  }

  .occupant {
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.9em;
    height: 6.2em;
    padding-inline: 0.4em;
  }

  h2 {
    font-size: 1.6em;
  }

  p {
    color: var(--on-felt);
    font-size: 0.86em;
    line-height: 1.3;
  }

  .strength {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr) 3.2em;
    gap: 0.6em;
    padding: 0.5em 0.4em 0;
    font-size: 0.9em;
  }

  .candidates {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    align-items: start;
    padding: 0.2em;
    overflow-y: auto;
  }

  h3 {
    grid-column: 1 / -1;
    margin: 0.5em 0.3em 0.3em;
    color: var(--gold);
    font: 600 max(10.5px, 0.72em) var(--text-font);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .add {
    width: 2.5em;
    height: 2.5em;
    margin: 0.4em auto;
    border: 1px dashed var(--gold);
    border-radius: 50%;
    color: var(--gold);

    &:hover {
      background: #fff2;
    }
  }
</style>
