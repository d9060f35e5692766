<!-- @component A finished duel on the real table, judged round by round. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Seat } from '../../../shared/table/seats'
  import { navigation, type PastGame } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import FaultNote from '../../table/FaultNote.svelte'
  import { seatLabelsOf } from '../../table/seat-labels'
  import Felt from '../../ui/cards/Felt.svelte'
  import { firstClickOnly, useShortcuts } from '../../ui/keys'
  import Stage from '../../ui/Stage.svelte'
  import Board from '../Board.svelte'
  import Notes from './Notes.svelte'
  import { studyOf, type Study } from './study.svelte'

  const { past }: { past: PastGame } = $props()

  let study = $state.raw<Study>()
  const labels = $derived({
    ...seatLabelsOf('duel', past.seats),
    mode: 'watch' as const,
    near: study?.seat ?? 0,
  })

  function takeSide(seat: Seat): void {
    if (study) study.seat = seat
  }

  onMount(async () => {
    study = await studyOf(past)
  })

  useShortcuts(() => ({ Escape: () => navigation.back() }))
</script>

<Stage>
  <Felt busy={!study}>
    {#if study}<Board scene={study.scene} {labels} />{/if}
  </Felt>

  {#snippet side()}
    <FaultNote {past} />
    {#if study}<Notes {study} {labels} onside={takeSide} />{/if}
  {/snippet}

  {#snippet actions()}
    <button class="button primary" disabled={!study} onclick={firstClickOnly(() => study?.playOn())}>
      {t.duelReview.playOn}
    </button>
    <button class="button" aria-keyshortcuts="Escape" onclick={() => navigation.back()}>
      {t.common.back}
    </button>
  {/snippet}
</Stage>
