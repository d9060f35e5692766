<!-- @component A tip for each of the first rounds of a guided duel. -->
<script lang="ts">
  import type { DuelView } from '../../shared/duel/types'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Tip from './coach/Tip.svelte'

  const { view, onskip }: { view: DuelView; onskip(): void } = $props()
  const tip = $derived(t.duel.guide.tips[view.rounds.length]?.(Math.max(...view.hands[1])))

  $effect(() => {
    if (tip) announce(tip)
  })
</script>

{#if tip}
  <Tip label={t.duel.guide.title} y={-2.5}>
    {#key tip}<p class="arrives">{tip}</p>{/key}
    <button onclick={onskip}>{t.duel.guide.skip}</button>
  </Tip>
{/if}

<style>
  button {
    color: var(--quiet);
    text-decoration: underline;
  }
</style>
