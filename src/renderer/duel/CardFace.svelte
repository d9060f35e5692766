<script lang="ts" module>
  import Ankh from '~icons/game-icons/ankh'
  import Falcon from '~icons/game-icons/egyptian-bird'
  import Eye from '~icons/game-icons/eye-of-horus'
  import Feather from '~icons/game-icons/feather'
  import Pyramid from '~icons/game-icons/great-pyramid'
  import Lotus from '~icons/game-icons/lotus'
  import Sun from '~icons/game-icons/sun'
  import { PORTRAITS } from '../ui/Avatar.svelte'

  const { scarab, bastet, sphinx, horus, anubis } = PORTRAITS

  /** The picture on each card, from 0 to 11. */
  const EMBLEMS = [Feather, Lotus, scarab, Ankh, Falcon, bastet, Eye, Pyramid, sphinx, horus, anubis, Sun]
</script>

<script lang="ts">
  import Icon from '../ui/Icon.svelte'

  const { card }: { card: number } = $props()
</script>

<div>
  <span class="corner">{card}</span>
  <span class={['number', { wide: card > 9 }]}>{card}</span>
  <Icon of={EMBLEMS[card]} tone="bronze" size={2.3} />
</div>

<style>
  div {
    position: absolute;
    inset: 0.28em;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.1em;
    /* The number and the emblem keep to the part that shows in a hand. */
    padding: 1em calc(0.7 * var(--covered, 0em)) 0 0;
    border: 0.08em solid #c99a45;
    border-radius: 0.36em;
  }

  .corner {
    position: absolute;
    inset: 0.16em auto auto 0.2em;
    /* The pile's small cards lie apart, and have room only for the large number. */
    opacity: calc((var(--scale) - 0.6) * 100);
    font-size: max(1.4em, var(--legible));
    letter-spacing: -0.04em;
  }

  .number {
    font-size: 3.3em;
  }

  /* In a full hand, the next card would cover the second digit. */
  .wide {
    scale: 0.82;
    letter-spacing: -0.06em;
  }
</style>
