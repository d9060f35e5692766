<!-- @component One version of a bot: its code, and its score against each opponent. -->
<script lang="ts">
  import { isForfeit } from '../../../shared/arena/types'
  import { versionName, type ListedVersion } from '../../../shared/arena/versions'
  import type { GameId } from '../../../shared/games'
  import { t } from '../../locales'
  import { dateAndTime } from '../../locales/format'
  import Dialog from '../../ui/Dialog.svelte'
  import { arena } from '../arena.svelte'
  import { edgeText, intervalText, toneOf } from '../verdict-text'
  import { showCode } from './editor'
  import { opponentName, scoreText } from './version-text'

  interface Props {
    game: GameId
    version: ListedVersion
    isInEditor: boolean
    onplay(version: ListedVersion): unknown
    onbringback(version: ListedVersion): unknown
    onclose(): void
  }

  const { game, version, isInEditor, onplay, onbringback, onclose }: Props = $props()
  const words = $derived(t.workshop.versions)
  const { number, date, fileName, source, scores } = $derived(version)
  const name = $derived(versionName(number))

  function closeAfter(action: (version: ListedVersion) => unknown): void {
    void action(version)
    onclose()
  }
</script>

<Dialog title={words.heading(number)} width={48} {onclose}>
  <p class="date quiet small">{dateAndTime(date)}{isInEditor ? ` · ${words.inEditor}` : ''}</p>
  {#if scores.length > 0}
    <table class="figures small">
      <thead>
        <tr><th>{words.trial}</th><th>{t.arena.edge}</th><th>{t.arena.interval}</th></tr>
      </thead>
      <tbody>
        {#each scores as { opponent, outcome }, index (index)}
          <tr class={toneOf(outcome)}>
            <th scope="row">
              {scoreText(outcome, name, opponentName(game, opponent))}
            </th>
            <td>{isForfeit(outcome) ? '' : edgeText(outcome.edge.value, outcome.edge)}</td>
            <td class="quiet">{isForfeit(outcome) ? '' : intervalText(outcome.edge)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <div class="code" {@attach (host) => showCode(host, source, fileName, words.codeOf(name))}></div>
  {#snippet actions()}
    {#if !isInEditor}
      <button class="button" disabled={arena.running !== null} onclick={() => closeAfter(onplay)}>
        {words.playAgainst(name)}
      </button>
      <button class="button primary" onclick={() => closeAfter(onbringback)}>{words.bringBack}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .date {
    margin-block: -0.8rem -0.5rem;
  }

  tbody th {
    color: var(--tone);
  }

  .code {
    height: 44vh;
    overflow: hidden;
    border: var(--hair) solid var(--raised);
    border-radius: 0.5rem;
    background: var(--night);

    &:focus-within {
      border-color: var(--gold);
    }
  }
</style>
