<!-- @component The bet that the whole Lab looks at. -->
<script lang="ts">
  import { betText } from './figures'
  import { lab } from './lab.svelte'
</script>

<select value={lab.odds?.bet} onchange={(event) => (lab.bet = Number(event.currentTarget.value))}>
  {#each lab.calculated?.odds ?? [] as { bet } (bet)}<option value={bet}>{betText(bet)}</option>{/each}
</select>
