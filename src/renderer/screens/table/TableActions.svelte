<!-- @component The rules, and the ways out of a game, each of which says first what it will cost. -->
<script lang="ts" generics="G extends GameId">
  import type { GameId } from '../../../shared/games'
  import type { Seat } from '../../../shared/seats'
  import { people } from '../../../shared/table'
  import { t as common } from '../../i18n/common'
  import { t } from '../../i18n/table'
  import Dialog from '../../ui/Dialog.svelte'
  import { once } from '../../ui/keys'
  import { tallyOf, type Cast } from './cast'
  import Rules from './Rules.svelte'
  import type { Sitting } from './sitting.svelte'

  const { rules, sitting, cast }: { rules: string[]; sitting: Sitting<G>; cast: Cast } = $props()

  let asking = $state<'rules' | 'resign' | 'newGame' | 'endMatch' | null>(null)
  const close = (): void => void (asking = null)
  const { leaving, canEnd, seats, series } = $derived(sitting.table)

  // The saved game runs ahead of its animation, so what a way out costs is known only once that has ended.
  async function askToResign(): Promise<void> {
    await sitting.idle()
    if (leaving === 'loses') asking = 'resign'
  }

  async function askToLeave(): Promise<void> {
    await sitting.idle()
    if (leaving === 'free') sitting.leave()
    else asking = leaving === 'loses' ? 'newGame' : 'endMatch'
  }

  function confirm(resigning?: Seat): void {
    if (asking === 'resign' && resigning !== undefined) sitting.resign(resigning)
    else sitting.leave(resigning)
    close()
  }
</script>

<button class="button ghost" onclick={() => (asking = 'rules')}>{common.rules}</button>
{#if leaving === 'loses'}
  <button class="button ghost" onclick={once(askToResign)}>{t.resign}</button>
{:else if canEnd}
  <button class="button ghost" onclick={once(() => sitting.end())}>{t.endMatch}</button>
{/if}
<button class="button ghost" onclick={once(askToLeave)}>
  {sitting.id === 'practice' ? t.endPractice : t.newGame}
</button>

{#if asking === 'rules'}
  <Dialog title={common.rules} onclose={close}><Rules {rules} /></Dialog>
{:else if asking === 'endMatch'}
  <Dialog title={t.endMatchTitle} onclose={close}>
    <p>{t.endMatchWarning}<br /><b>{tallyOf(cast, series.wins)}</b></p>
    {#snippet actions()}
      <button class="button" onclick={close}>{t.keepPlaying}</button>
      <button class="button primary" onclick={() => confirm()}>{t.endMatch}</button>
    {/snippet}
  </Dialog>
{:else if asking}
  <Dialog title={t[`${asking}Title`]} onclose={close}>
    <p>{t[`${asking}Warning`]}</p>
    {#snippet actions()}
      <button class="button" onclick={close}>{t.keepPlaying}</button>
      {#each people(seats) as seat (seat)}
        <button class="button danger" onclick={() => confirm(seat)}>
          {cast.you === null ? t.resignOf(cast.sitters[seat].name) : t.resign}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/if}
