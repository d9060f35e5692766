<script lang="ts">
  import Hazard from '~icons/game-icons/hazard-sign'
  import { canDismiss, type Notice } from '../../shared/platform/notices'
  import { t } from '../locales'
  import Icon from '../ui/Icon.svelte'
  import { appState } from './app-state.svelte'
  import { call } from './bridge'

  function explain(notice: Notice): string {
    return notice.file === 'archive'
      ? t.common.archiveNotices[notice.kind](notice.games)
      : t.common.notices[notice.kind](t.common.storedFiles[notice.file])
  }

  async function dismiss(): Promise<void> {
    appState.notices = await call('notices:dismiss')
  }
</script>

<div>
  {#each appState.notices as notice (notice.file + notice.kind + notice.path)}
    <div class="notice arrives" role="alert">
      <Icon of={Hazard} size={1.4} />
      <p>
        {explain(notice)}
        <span class="quiet small selectable">{notice.path}</span>
      </p>
      {#if canDismiss(notice)}
        <button class="button" onclick={dismiss}>{t.common.understood}</button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.45rem var(--gap);
    border-bottom: var(--hair) solid var(--gold-dark);
    background: #2a2312;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
