<script lang="ts">
  import { untrack } from 'svelte'
  import { Refusal } from '../../shared/platform/refusal'
  import { MAX_NAME_LENGTH, PLAYER_FACES, type PlayerSummary } from '../../shared/players/types'
  import { appState } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import FaceChoice from '../ui/FaceChoice.svelte'

  interface Props {
    /** Absent for a new player. */
    player?: PlayerSummary
    onsaved?(player: PlayerSummary): void
    onclose(): void
  }

  const { player, onsaved, onclose }: Props = $props()

  let name = $state(untrack(() => player?.name ?? ''))
  let face = $state(
    untrack(() => player?.face ?? PLAYER_FACES[appState.players.all.length % PLAYER_FACES.length]),
  )
  let problem = $state('')

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    try {
      appState.players = await (player
        ? call('players:edit', { id: player.id, name, face })
        : call('players:add', { name, face }))
      onsaved?.(player ?? appState.players.all[appState.players.all.length - 1])
      onclose()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem = error.code === 'name-taken' ? t.common.refusals[error.code] : t.players.badName
    }
  }
</script>

<Dialog title={player ? t.players.editOf(player.name) : t.players.add} {onclose}>
  <form onsubmit={save}>
    <label>
      {t.players.name}
      <input type="text" maxlength={MAX_NAME_LENGTH} aria-invalid={problem !== ''} bind:value={name} />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="faces" role="radiogroup" aria-label={t.players.face}>
      {#each PLAYER_FACES as option (option)}
        <FaceChoice
          group="face"
          face={option}
          label={t.players.faces[option]}
          checked={face === option}
          onchoose={() => (face = option)}
        />
      {/each}
    </div>
    <div class="row">
      <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
      <button class="button primary">{t.common.save}</button>
    </div>
  </form>
</Dialog>

<style>
  form,
  label {
    display: grid;
    gap: 0.8rem;
  }

  label {
    gap: 0.3rem;
  }

  .faces {
    display: flex;
    justify-content: space-between;
  }

  .row {
    justify-content: end;
  }
</style>
