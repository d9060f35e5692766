<!-- @component A tip for each of the first rounds of a guided duel. -->
<script lang="ts">
  import type { DuelView } from '../../shared/duel/types'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'

  const { view, onskip }: { view: DuelView; onskip(): void } = $props()
  const tip = $derived(t.duel.guide.tips[view.rounds.length]?.(Math.max(...view.hands[1])))

  $effect(() => {
    if (tip) announce(tip)
  })
</script>

{#if tip}
  <section class="arrives" aria-label={t.duel.guide.title}>
    <Avatar face="thoth" size={3} />
    {#key tip}<p class="arrives">{tip}</p>{/key}
    <button onclick={onskip}>{t.duel.guide.skip}</button>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: calc(50% - 3.6em);
    right: calc(50% + 12.2em);
    z-index: 95;
    display: grid;
    justify-items: center;
    gap: 0.5em;
    width: 12.8em;
    padding: 0 0.8em 0.7em;
    border: var(--hair) solid var(--gold);
    border-radius: 1em;
    background: var(--ground);
    box-shadow: 0 0.4em 1.2em #0008;
    transform: translateY(-50%);

    > :global(:first-child) {
      margin-top: -0.5em;
    }
  }

  p,
  button {
    font-size: max(11.5px, 0.88em);
    line-height: 1.35;
  }

  button {
    color: var(--quiet);
    text-decoration: underline;
  }
</style>
