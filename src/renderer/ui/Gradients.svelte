<script lang="ts" module>
  /** From top to bottom. */
  const TONES = {
    gold: ['var(--gold-light)', 'var(--gold)', 'var(--gold-dark)'],
    bronze: ['#d9ae55', '#b5842a', '#855a14'],
    attack: ['#ffc2a8', 'var(--attack)', '#c2543a'],
    defence: ['#c4ebff', 'var(--defence)', '#2f86bd'],
  }

  export type Tone = keyof typeof TONES
</script>

<!-- The fills that icons refer to. -->
<svg class="spoken" aria-hidden="true">
  {#each Object.entries(TONES) as [tone, colours] (tone)}
    <linearGradient id="tone-{tone}" x2="0" y2="1">
      {#each colours as colour, index (index)}<stop offset={index / 2} style:stop-color={colour} />{/each}
    </linearGradient>
  {/each}
</svg>
