<!-- @component What the coach would have said before the round on show. -->
<script lang="ts">
  import type { Reason } from '../../../shared/duel/explanations'
  import { t } from '../../locales'
  import { describeReason } from '../coach/advice-text'
  import Tip from '../coach/Tip.svelte'

  const { reason, who }: { reason: Reason; who: string | null } = $props()
</script>

{#if reason.code !== 'lastCard'}
  <Tip label={t.table.coach} y={-1}>
    <p class="quiet">{t.duelReview.coachSaid(who)}</p>
    <p>{describeReason(reason)}</p>
  </Tip>
{/if}
