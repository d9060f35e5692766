<!-- @component The frame of the reels, drawn as a temple gate. Its units are tenths of an em from their middle. -->
<script lang="ts">
  import Bird from '~icons/game-icons/egyptian-bird'
  import Walker from '~icons/game-icons/egyptian-walk'
  import Eye from '~icons/game-icons/eye-of-horus'
  import Feather from '~icons/game-icons/feather'
  import Lotus from '~icons/game-icons/lotus'
  import Scarab from '~icons/game-icons/scarab-beetle'
  import Sun from '~icons/game-icons/sun'

  const GLYPHS = [Eye, Bird, Sun, Scarab, Feather, Walker, Lotus]
  const INLAYS = ['#1f4fa8', '#1f9c8a', '#b5302f']
  const id = $props.id()
</script>

<svg viewBox="-190 -190 380 340" aria-hidden="true">
  <linearGradient id="{id}-shaft">
    <stop stop-color="#7a4c1c" />
    <stop offset="0.4" stop-color="#ecc681" />
    <stop offset="1" stop-color="#6b4016" />
  </linearGradient>

  <rect x="-151" y="-136" width="302" height="271" fill="url(#tone-gold)" />
  {#each [-1, 1] as side (side)}
    <g transform="translate({side * 164})">
      <path d="M-12-108h24l1.500 236h-27z" fill="url(#{id}-shaft)" />
      <path d="M-20-137h40q-1 16-8 27h-24q-7-11-8-27" fill="url(#tone-gold)" />
      <path d="M-17-135l8 23 3-23 6 23 6-23 3 23 8-23-6 8-5-8-6 8-6-8-5 8z" fill="#17806f" />
      {#each INLAYS as fill, band (band)}
        <path d="M-12.500 {band * 5 - 108}h25v3.400h-25zM-13.500 {120 - band * 5}h27v3.400h-27z" {fill} />
      {/each}
      {#each GLYPHS as Glyph, index (index)}
        <Glyph x="-8.500" y={index * 27 - 82} width="17" height="17" color="#5a3410" />
      {/each}
      <rect x="-17" y="126" width="34" height="9" rx="2" fill="url(#tone-bronze)" />
    </g>
  {/each}
  <rect x="-186" y="135" width="372" height="6" rx="1.500" fill="url(#tone-bronze)" />

  <path d="M-189-184h378v5q-7 8-7 32h-364q0-24-7-32z" fill="#141a45" stroke="#d9ae55" stroke-width="1.500" />
  <rect x="-190" y="-187" width="380" height="6" rx="1.500" fill="url(#tone-gold)" />
  <rect x="-186" y="-145" width="372" height="9" rx="2" fill="url(#tone-gold)" />
  {#each { length: 36 }, tile (tile)}
    <rect x={tile * 10 - 178.5} y="-143" width="7" height="5" fill={INLAYS[tile % 3]} />
  {/each}

  {#each [-1, 1] as side (side)}
    <g transform="translate(0 -165) scale({side} 1)" stroke="#0b0f2c" stroke-width="0.600">
      <path d="M6-2h25q-6 12-25 14z" fill="#1f9c8a" />
      <path d="M6-6h30q-8 10-30 11z" fill="url(#tone-bronze)" />
      <path d="M6-8q14-4 33-3q-8 8-33 9z" fill="url(#tone-gold)" />
    </g>
  {/each}
  <circle cy="-164" r="11" fill="#d8432c" stroke="#ffe9a8" stroke-width="2" />
</svg>

<style>
  svg {
    position: absolute;
    top: -19em;
    left: -19em;
    width: 38em;
    height: 34em;
  }
</style>
