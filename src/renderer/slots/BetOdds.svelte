<!-- @component The true odds at one bet. -->
<script lang="ts">
  import { PRIZES } from '../../shared/slots/faces'
  import type { Odds } from '../../shared/slots/odds'
  import { t } from '../locales'
  import { percent } from '../locales/format'

  const { odds, full = false }: { odds: Odds; full?: boolean } = $props()
  const rows = $derived([
    [t.slots.rtp, percent(odds.rtp, 2)],
    [t.slots.anyWin, percent(odds.hitRate, 1)],
    [t.slots.holdAndWin, t.slots.oneIn(odds.featureChance)],
    ...(full ? PRIZES.map((prize) => [t.slots.faces[prize], t.slots.oneIn(odds.prizes[prize].chance)]) : []),
  ])
</script>

<dl>
  {#each rows as [name, figure] (name)}
    <dt class="quiet">{name}</dt>
    <dd>{figure}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25em 0.6em;
  }

  dd {
    text-align: right;
  }
</style>
