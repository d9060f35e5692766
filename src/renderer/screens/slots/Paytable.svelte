<!-- @component What a line of each symbol wins at one bet, in credits, from the most to the least. -->
<script lang="ts">
  import { SYMBOLS } from '../../../shared/slots/faces'
  import type { Machine } from '../../../shared/slots/machine'
  import { credits, t } from '../../i18n/slots'
  import SlotSymbol from './SlotSymbol.svelte'

  const { pays, bet, named = false }: { pays: Machine['pays']; bet: number; named?: boolean } = $props()
</script>

<ul class={{ named }}>
  {#each SYMBOLS.toSorted((a, b) => pays[b] - pays[a]) as face (face)}
    <li title={t.faces[face]}>
      <SlotSymbol {face} size={named ? 1.7 : 2.3} />
      <span class={named ? 'name' : 'spoken'}>{t.faces[face]}</span>
      <span>{credits(pays[face] * bet)}</span>
    </li>
  {/each}
</ul>

<style>
  ul:not(.named) {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem 0.2rem;

    li {
      flex-wrap: wrap;
    }
  }

  li {
    display: flex;
    align-items: center;
    gap: 0 0.35em;
  }

  .named li {
    padding-block: 0.12em;
  }

  .name {
    flex: 1;
    margin-left: 0.3em;
  }
</style>
