<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../shared/players/types'
  import { activePlayer, appState, changeSettings } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { startGuidedDuel } from '../duel/guided-duel'
  import { t } from '../locales'
  import LanguageChoice from '../settings/LanguageChoice.svelte'
  import Avatar from '../ui/Avatar.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const HOSTS = ['sobek', 'bastet', 'scarab', 'anubis', 'thoth'] as const

  let name = $state('')

  async function saveName(): Promise<void> {
    const { id, face } = activePlayer()
    if (name.trim()) appState.players = await call('players:edit', { id, face, name })
  }

  /** The dialog has closed already, so a name that is refused cannot keep it open. */
  function close(): Promise<void> {
    return saveName().finally(() => changeSettings({ welcomed: true }))
  }

  async function enter(guided: boolean): Promise<void> {
    await saveName()
    if (guided) await startGuidedDuel()
    await changeSettings({ welcomed: true })
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void enter(true)
  }
</script>

<Dialog title={t.help.welcome} width={33} onclose={close}>
  <div class="hosts">
    {#each HOSTS as face (face)}<Avatar {face} size={face === 'scarab' ? 6.4 : 4} />{/each}
  </div>
  <p>{t.help.pitch}</p>
  <form onsubmit={submit}>
    <label>
      {t.help.yourName}
      <input type="text" maxlength={MAX_NAME_LENGTH} placeholder={activePlayer().name} bind:value={name} />
    </label>
    <LanguageChoice />
    <div class="row">
      <button type="button" class="button" onclick={() => enter(false)}>{t.help.skip}</button>
      <button class="button primary">{t.help.showMe}</button>
    </div>
  </form>
</Dialog>

<style>
  .hosts {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.9rem;
    padding: 1.2rem 0;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 50%, var(--felt), var(--felt-dark));
  }

  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 1.3rem 0.8rem;
  }

  label {
    display: grid;
    gap: 0.3rem;
  }

  .row {
    grid-column: 1 / -1;
    justify-content: end;
  }
</style>
