<!-- @component The API of one game's bots. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { gameMessages, t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'

  const { game }: { game: GameId } = $props()

  async function saveStarter(language: 'python' | 'java'): Promise<void> {
    toast(t.common.savedTo(await call('arena:saveStarter', { language })))
  }
</script>

{#snippet fields(signature: string, note: string, meanings: Record<string, string>)}
  <h3><code>{signature}</code></h3>
  <p>{note}</p>
  <dl>
    {#each Object.entries(meanings) as [field, meaning] (field)}
      <div>
        <dt><code>{field}</code></dt>
        <dd class="quiet">{meaning}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

<Panel title={t.arenaReference.title}>
  <div class="reference small selectable">
    {@render fields('move(state)', gameMessages(game).arena.returns, gameMessages(game).arena.state)}
    {@render fields('onResult(result)', t.arenaReference.onResult, t.arenaReference.result)}
    <h3>{t.arenaReference.limitsTitle}</h3>
    {#each t.arenaReference.limits as limit (limit)}<p class="quiet">{limit}</p>{/each}
    <h3>{t.arenaReference.programsTitle}</h3>
    <p class="quiet">{t.arenaReference.programsNote}</p>
    <div class="row">
      {#each ['python', 'java'] as const as language (language)}
        <button class="button slim" onclick={() => saveStarter(language)}>
          {t.arenaReference.saveStarter[language]}
        </button>
      {/each}
    </div>
  </div>
</Panel>

<style>
  .reference,
  dl {
    display: grid;
    gap: 0.35rem;
  }

  h3 {
    color: var(--gold-light);

    &:not(:first-child) {
      margin-top: 0.3rem;
      padding-top: 0.6rem;
      border-top: var(--hair) solid var(--raised);
    }

    code {
      font-weight: 700;
    }
  }

  .button {
    width: 100%;
  }

  dt,
  dd {
    display: inline;
  }

  dt {
    margin-right: 0.3em;
    color: var(--defence);
  }
</style>
