<!-- @component The rules, and the ways out of a game, each of which says first what it will cost. -->
<script lang="ts" generics="G extends GameId">
  import type { GameId } from '../../../shared/games'
  import type { Seat } from '../../../shared/seats'
  import { people } from '../../../shared/table'
  import { t as common } from '../../i18n/common'
  import { t } from '../../i18n/table'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Cast } from './cast'
  import Rules from './Rules.svelte'
  import type { Sitting } from './sitting.svelte'

  const { rules, sitting, cast }: { rules: string[]; sitting: Sitting<G>; cast: Cast } = $props()

  let asking = $state<'rules' | 'resign' | 'newGame' | null>(null)
  const close = (): void => void (asking = null)
  const { atStake, seats, inMatch, length, ending, verdict } = $derived(sitting.table)

  function resign(seat: Seat): void {
    if (asking === 'newGame') sitting.leave(seat)
    else sitting.resign(seat)
    close()
  }
</script>

<button class="button ghost" onclick={() => (asking = 'rules')}>{common.rules}</button>
{#if atStake}
  <button class="button ghost" onclick={() => (asking = 'resign')}>{t.resign}</button>
{:else if inMatch && length === null && ending && !verdict}
  <button class="button ghost" onclick={() => sitting.end()}>{t.endMatch}</button>
{/if}
<button class="button ghost" onclick={() => (atStake ? (asking = 'newGame') : sitting.leave())}>
  {sitting.id === 'practice' ? common.back : t.newGame}
</button>

{#if asking === 'rules'}
  <Dialog title={common.rules} onclose={close}><Rules {rules} /></Dialog>
{:else if asking}
  <Dialog title={t[`${asking}Title`]} onclose={close}>
    <p>{t[`${asking}Warning`]}</p>
    {#snippet actions()}
      <button class="button" onclick={close}>{t.keepPlaying}</button>
      {#each people(seats) as seat (seat)}
        <button class="button danger" onclick={() => resign(seat)}>
          {cast.you === null ? t.resignOf(cast.sitters[seat].name) : t.resign}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/if}
