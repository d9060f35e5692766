<!-- @component Everyone who can take a seat. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { MAX_PLAYERS } from '../../shared/players/types'
  import type { Standing } from '../../shared/stats/totals-schema'
  import type { Occupant } from '../../shared/table/schemas'
  import { appState } from '../app/app-state.svelte'
  import { t } from '../locales'
  import PlayerEditor from '../players/PlayerEditor.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Ladder from './Ladder.svelte'
  import OccupantChoices from './OccupantChoices.svelte'
  import { classicBots, hasLadder } from './occupants'

  interface Props {
    game: GameId
    title: string
    /** The file names of the user's bots. */
    scripts: string[]
    standing?: Standing
    chosen: Occupant
    onchoose(occupant: Occupant): void
    onclose(): void
  }

  const { game, title, scripts, standing, chosen, onchoose, onclose }: Props = $props()
  const people = $derived(appState.players.all.map(({ id }): Occupant => ({ kind: 'person', id })))
  const bots = $derived(hasLadder(game) ? t.ladder.classics : t.table.bots)
  let adding = $state(false)
</script>

<Dialog {title} {onclose} width={48}>
  <h3>{t.table.people}</h3>
  <OccupantChoices {game} label={t.table.people} candidates={people} {chosen} {onchoose}>
    {#if people.length < MAX_PLAYERS}
      <button class="button ghost add" onclick={() => (adding = true)}>{t.players.add}</button>
    {/if}
  </OccupantChoices>
  <h3>{bots}</h3>
  <OccupantChoices {game} label={bots} candidates={classicBots(game)} {chosen} {onchoose} />
  {#if hasLadder(game)}
    <h3>{t.ladder.title}</h3>
    <Ladder {game} {standing} {chosen} {onchoose} rise={0.12} />
  {/if}
  {#if scripts.length > 0}
    {const candidates = $derived(scripts.map((id): Occupant => ({ kind: 'script', id })))}
    <h3>{t.table.ownBots}</h3>
    <OccupantChoices {game} label={t.table.ownBots} {candidates} {chosen} {onchoose} />
  {/if}
</Dialog>

{#if adding}
  <PlayerEditor onclose={() => (adding = false)} onsaved={({ id }) => onchoose({ kind: 'person', id })} />
{/if}

<style>
  h3 {
    margin-bottom: -0.6rem;
    color: var(--gold);
    font: 600 max(11px, 0.76em) var(--text-font);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .add {
    margin-left: 0.6em;
    border-style: dashed;
  }
</style>
