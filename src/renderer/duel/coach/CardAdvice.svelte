<!-- @component The coach's advice, on one card of the hand that is to move. -->
<script lang="ts">
  import type { TableController } from '../../table/table-controller.svelte'
  import AdviceTag from './AdviceTag.svelte'
  import { currentAdvice } from './current-advice'

  const { controller, card }: { controller: TableController<'duel'>; card: number } = $props()
</script>

{#await currentAdvice(controller) then shown}
  {const advice = $derived(shown?.cards.find((each) => each.card === card))}
  {#if advice && shown?.reason}<AdviceTag
      {advice}
      reason={shown.reason}
      isCovered={advice !== shown.cards.at(-1)}
    />{/if}
{/await}
