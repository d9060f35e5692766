<!-- @component The hotseat step between the attack and the defence. It lies in the defence's place. -->
<script lang="ts">
  import Eye from '~icons/game-icons/eye-of-horus'
  import { t } from '../locales'
  import Icon from '../ui/Icon.svelte'
  import { firstClickOnly, focused, useShortcuts } from '../ui/keys'
  import { SLOTS } from './layout'

  interface Props {
    /** If the attack was clicked, the pointer still marks it. Then only a click here will do, which moves it. */
    byPointer: boolean
    ondone(): void
  }

  const { byPointer, ondone }: Props = $props()

  function finish(event: MouseEvent): void {
    if (!byPointer || event.detail > 0) ondone()
  }

  useShortcuts(() => (byPointer ? {} : { Space: ondone, Enter: ondone }))
</script>

<button
  class="button primary arrives"
  style:left="calc(50% + {SLOTS.defence.x}em)"
  style:top="calc(50% + {SLOTS.defence.y}em)"
  onclick={firstClickOnly(finish)}
  {@attach focused}
>
  <Icon of={Eye} tone="plain" size={2.8} />
  {t.duel.handOver}
  {#if !byPointer}<kbd>{t.common.space}</kbd>{/if}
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
