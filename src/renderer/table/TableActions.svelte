<!-- @component The rules, and the ways out of a game, each of which says first what it will cost. -->
<script lang="ts" generics="G extends GameId">
  import type { GameId } from '../../shared/games'
  import type { Seat } from '../../shared/table/seats'
  import { people } from '../../shared/table/types'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { firstClickOnly } from '../ui/keys'
  import Rules from './Rules.svelte'
  import { figuresByName, type SeatLabels } from './seat-labels'
  import type { TableController } from './table-controller.svelte'

  const {
    rules,
    controller,
    labels,
  }: { rules: string[]; controller: TableController<G>; labels: SeatLabels } = $props()

  let asking = $state<'rules' | 'resign' | 'newGame' | 'endMatch' | null>(null)
  const close = (): void => void (asking = null)
  const { leaving, canEnd, inMatch, seats, series } = $derived(controller.table)

  // The saved game runs ahead of its animation, so what a way out costs is known only once that has ended.
  async function askToResign(): Promise<void> {
    await controller.idle()
    if (leaving === 'loses') asking = 'resign'
  }

  async function askToLeave(): Promise<void> {
    await controller.idle()
    if (leaving === 'free') controller.leave()
    else if (controller.table.settled && !inMatch) controller.playOut()
    else asking = leaving === 'loses' ? 'newGame' : 'endMatch'
  }

  function confirm(resigning?: Seat): void {
    if (asking === 'resign' && resigning !== undefined) controller.resign(resigning)
    else controller.leave(resigning)
    close()
  }
</script>

<button class="button ghost" onclick={() => (asking = 'rules')}>{t.common.rules}</button>
{#if leaving === 'loses'}
  <button class="button ghost" onclick={firstClickOnly(askToResign)}>{t.table.resign}</button>
{:else if canEnd}
  <button class="button ghost" onclick={firstClickOnly(() => controller.end())}>{t.table.endMatch}</button>
{/if}
<button class="button ghost" onclick={firstClickOnly(askToLeave)}>
  {controller.id === 'practice' ? t.table.endPractice : t.table.newGame}
</button>

{#if asking === 'rules'}
  <Dialog title={t.common.rules} onclose={close}><Rules {rules} /></Dialog>
{:else if asking === 'endMatch'}
  <Dialog title={t.table.endMatchTitle} onclose={close}>
    <p>{t.table.endMatchWarning}<br /><b>{figuresByName(labels, series.wins)}</b></p>
    {#snippet actions()}
      <button class="button" onclick={close}>{t.table.keepPlaying}</button>
      <button class="button primary" onclick={() => confirm()}>{t.table.endMatch}</button>
    {/snippet}
  </Dialog>
{:else if asking}
  <Dialog title={t.table[`${asking}Title`]} onclose={close}>
    <p>{t.table[`${asking}Warning`]}</p>
    {#if inMatch}<p>{t.table.wholeMatch}</p>{/if}
    {#snippet actions()}
      <button class="button" onclick={close}>{t.table.keepPlaying}</button>
      {#each people(seats) as seat (seat)}
        <button class="button danger" onclick={() => confirm(seat)}>
          {labels.you === null ? t.table.resignOf(labels.occupants[seat].name) : t.table.resign}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/if}
