<!-- @component The true odds at one bet. -->
<script lang="ts">
  import { PRIZES } from '../../../shared/slots/faces'
  import type { Odds } from '../../../shared/slots/odds'
  import { percent } from '../../i18n/language'
  import { t } from '../../i18n/slots'

  const { odds, full = false }: { odds: Odds; full?: boolean } = $props()
  const rows = $derived([
    [t.rtp, percent(odds.rtp, 2)],
    [t.anyWin, percent(odds.hitRate, 1)],
    [t.holdAndWin, t.oneIn(odds.featureChance)],
    ...(full ? PRIZES.map((prize) => [t.faces[prize], t.oneIn(odds.prizes[prize].chance)]) : []),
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
