<!-- @component A few words from Thoth, left of the play area. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Avatar from '../../ui/Avatar.svelte'

  /** `y` is where its middle lies, in em from the middle of the felt. */
  const { label, y, children }: { label: string; y: number; children: Snippet } = $props()
</script>

<section class="arrives" aria-label={label} style:top="calc(50% + {y}em)">
  <Avatar face="thoth" size={3} />
  <div>{@render children()}</div>
</section>

<style>
  section {
    position: absolute;
    right: calc(50% + 12.2em);
    z-index: 95;
    display: grid;
    justify-items: center;
    gap: 0.5em;
    width: clamp(12.8em, 50% - 12.8em, 150px);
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

  div {
    display: grid;
    gap: 0.5em;
    font-size: max(11.5px, 0.88em);
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
</style>
