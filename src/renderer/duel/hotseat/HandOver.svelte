<!-- @component The hotseat step between the attack and the defence: a button where the defence will go. -->
<script lang="ts">
  import Eye from '~icons/game-icons/eye-of-horus'
  import { t } from '../../locales'
  import Icon from '../../ui/Icon.svelte'
  import { firstClickOnly, focused, useShortcuts } from '../../ui/keys'
  import { CARD_POSITIONS } from '../layout'

  interface Props {
    /** The pointer may rest on the card that was picked, and only a click here is sure to move it. */
    needsClick: boolean
    ondone(): void
  }

  const { needsClick, ondone }: Props = $props()

  function finish(event: MouseEvent): void {
    if (!needsClick || event.detail > 0) ondone()
  }

  useShortcuts(() => (needsClick ? {} : { Space: ondone, Enter: ondone }))
</script>

<button
  class="button primary arrives"
  style:left="calc(50% + {CARD_POSITIONS.defence.x}em)"
  style:top="calc(50% + {CARD_POSITIONS.defence.y}em)"
  onclick={firstClickOnly(finish)}
  {@attach focused}
>
  <Icon of={Eye} tone="plain" size={2.8} />
  {t.hotseat.handOver}
  {#if !needsClick}<kbd>{t.common.space}</kbd>{/if}
</button>

<style>
  button {
    position: absolute;
    z-index: 100;
    flex-direction: column;
    width: 6.4em;
    height: 9em;
    margin: -4.5em -3.2em;
    padding: 0.2em;
    border-radius: 0.6em;
  }
</style>
