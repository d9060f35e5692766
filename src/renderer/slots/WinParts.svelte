<!-- @component On the temple's step: what the win is made of. The parts always add up to the Win meter. -->
<script lang="ts">
  import { groupBy, sumBy } from '../../shared/platform/collections'
  import { CELLS, PRIZES } from '../../shared/slots/faces'
  import type { LineWin } from '../../shared/slots/spin'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import { widthOf } from './layout'
  import type { ReelsScene } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  /** In em: the step, a line's part and Hold & Win's without their amounts, and a prize's medal. */
  const WIDTHS = { step: 38, line: 6, feature: 11, prize: 1.7 }

  const { scene }: { scene: ReelsScene } = $props()
  const total = (lines: LineWin[]): string => credits(sumBy(lines, ({ win }) => win))
  const prizes = $derived(PRIZES.filter((prize) => scene.prizes.includes(prize)))
  const featureWidth = $derived(
    scene.feature ? WIDTHS.feature + WIDTHS.prize * prizes.length + widthOf(credits(scene.featureWin)) : 0,
  )
  /** A part for each symbol, or one for all the lines where those would not fit. */
  const lineParts = $derived.by(() => {
    const paid = scene.lines.filter(({ win }) => win > 0)
    const bySymbol = [...groupBy(paid, ({ symbol }) => symbol).values()]
    const width = sumBy(bySymbol, (lines) => WIDTHS.line + widthOf(total(lines)))
    return width > WIDTHS.step - featureWidth ? [paid] : bySymbol
  })
</script>

<ul aria-label={t.slots.winParts}>
  {#each lineParts as lines, index (index)}
    {const cells = $derived(lines.flatMap((line): readonly number[] => line.cells))}
    {const face = $derived(lines[0].symbol)}
    <li>
      <span class="grid">
        {#each CELLS as cell (cell)}<i class={{ on: cells.includes(cell) }}></i>{/each}
      </span>
      {#if lines.every(({ symbol }) => symbol === face)}
        <SlotSymbol {face} size={1.7} /><span class="spoken">{t.slots.faces[face]}</span>
      {/if}
      {#if lines.length > 1}<span>{t.slots.lineCount(lines.length)}</span>{/if}
      <b>{total(lines)}</b>
    </li>
  {/each}
  {#if scene.featureWin > 0}
    <li>
      <SlotSymbol face="RA" size={1.7} />
      <span>{t.slots.holdAndWin}</span>
      {#each prizes as face (face)}
        <SlotSymbol {face} size={1.4} /><span class="spoken">{t.slots.faces[face]}</span>
      {/each}
      <b>{credits(scene.featureWin)}</b>
    </li>
  {/if}
</ul>

<style>
  ul {
    position: absolute;
    z-index: 1;
    top: 13.65em;
    left: -25em;
    display: flex;
    justify-content: center;
    gap: 0.5em;
    width: 50em;
    height: 2em;
    contain: strict;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: #e8d9b8;
    font-size: max(11px, 1em);
    white-space: nowrap;
  }

  li + li::before {
    content: '+';
    margin-right: 0.2em;
  }

  b {
    margin-left: 0.15em;
    color: white;
    font-size: 1.1em;
  }

  .grid {
    display: grid;
    grid-template: repeat(3, 0.36em) / repeat(3, 0.42em);
    gap: 0.09em;
  }

  i {
    background: #fff3;
  }

  .on {
    background: var(--gold-light);
  }
</style>
