<script lang="ts">
  import { sameBot, type BotRef } from '../../../shared/arena/contests'
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import NameDialog from './NameDialog.svelte'

  const { botList } = arena
  let naming = $state(false)
  const unsaved = $derived(botList.documents.filter(({ saveError }) => saveError).map(({ name }) => name))
  /** Unsaved text stays within reach even if its file has gone. */
  const names = $derived([...new Set([...botList.names, ...unsaved])])
</script>

{#snippet item(botRef: BotRef)}
  <li>
    <button
      class="bot clipped"
      title={botRef.id}
      aria-current={botList.open !== null && sameBot(botList.open.botRef, botRef)}
      onclick={() => botList.show(botRef)}
    >
      <Shortened text={botRef.id} />
      {#if botRef.kind === 'own' && unsaved.includes(botRef.id)}
        <span class="problem small">{t.workshop.notSaved}</span>
      {/if}
    </button>
  </li>
{/snippet}

<section aria-label={t.workshop.bots}>
  <div class="lists">
    <h2 class="caption">{t.arena.kinds.own}</h2>
    {#if names.length === 0}<p class="quiet small">{t.workshop.noBots}</p>{/if}
    <ul aria-label={t.arena.kinds.own}>
      {#each names as id (id)}{@render item({ kind: 'own', id })}{/each}
    </ul>

    <h2 class="caption">{t.arena.kinds.sample}</h2>
    <ul aria-label={t.arena.kinds.sample}>
      {#each botList.samples as sample (sample)}{@render item(sample.botRef)}{/each}
    </ul>

    {#if botList.deleted.length > 0}
      <details>
        <summary class="caption">{t.workshop.deleted}</summary>
        {#each botList.deleted as name (name)}
          <button
            class="bot clipped quiet"
            title={t.workshop.restore(name)}
            aria-label={t.workshop.restore(name)}
            onclick={() => botList.restore(name)}
          >
            <Shortened text="↩ {name}" />
          </button>
        {/each}
      </details>
    {/if}
  </div>

  <button class="button" onclick={() => (naming = true)}>{t.workshop.newBot}</button>
  <button class="button ghost slim" onclick={() => botList.import()}>{t.workshop.import}</button>
  <button class="button ghost slim" onclick={() => call('arena:showFolder', { game: botList.game })}>
    {t.workshop.showFolder}
  </button>
</section>

{#if naming}
  <NameDialog
    title={t.workshop.newBot}
    suggestion="my-bot.js"
    taken={botList.names}
    onname={(name) => botList.create(name)}
    onclose={() => (naming = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.2rem 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  .lists {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  .caption {
    margin: 0.9rem 0.5rem 0.35rem;
  }

  summary {
    cursor: pointer;
  }

  p {
    margin-inline: 0.5rem;
  }

  .problem {
    display: block;
  }

  .bot {
    display: block;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 0.5rem;
    outline-offset: -0.14rem;
    text-align: left;

    &:hover {
      color: var(--gold-light);
    }

    &[aria-current='true'] {
      background: var(--raised);
      box-shadow: inset 0.16rem 0 var(--gold);
      color: var(--gold-light);
    }
  }
</style>
