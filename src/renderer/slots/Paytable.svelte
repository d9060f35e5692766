<!-- @component What a line of each symbol wins at one bet, in credits, from the most to the least. -->
<script lang="ts">
  import { SYMBOLS } from '../../shared/slots/faces'
  import type { Machine } from '../../shared/slots/machine'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import SlotSymbol from './SlotSymbol.svelte'

  const { pays, bet, named = false }: { pays: Machine['pays']; bet: number; named?: boolean } = $props()
  const order = $derived(SYMBOLS.toSorted((a, b) => pays[b] - pays[a]))
</script>

<ul class={{ named }} style:--widest="{2.4 + 0.55 * credits(pays[order[0]] * bet).length}em">
  {#each order as face (face)}
    <li title={t.slots.faces[face]}>
      <SlotSymbol {face} size={named ? 1.7 : 2.1} />
      <span class={named ? 'name' : 'spoken'}>{t.slots.faces[face]}</span>
      <span>{credits(pays[face] * bet)}</span>
    </li>
  {/each}
</ul>

<style>
  ul:not(.named) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(30%, var(--widest)), 1fr));
    gap: 0.4rem 0.3rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0 0.25em;
  }

  .named li {
    padding-block: 0.12em;
  }

  .name {
    flex: 1;
    margin-left: 0.3em;
  }
</style>
