<!-- @component The hotseat step between the attack and the defence. -->
<script lang="ts">
  import Blindfold from '~icons/game-icons/blindfold'
  import { t as common } from '../../i18n/common'
  import { t } from '../../i18n/duel'
  import Icon from '../../ui/Icon.svelte'
  import { focused, keys, once } from '../../ui/keys'

  interface Props {
    defender: string
    /** If the attack was clicked, the pointer still marks it. Then only a click here will do, which moves it. */
    byPointer: boolean
    ondone(): void
  }

  const { defender, byPointer, ondone }: Props = $props()

  function finish(event: MouseEvent): void {
    if (!byPointer || event.detail > 0) ondone()
  }
</script>

<svelte:window onkeydown={keys(byPointer ? {} : { Space: ondone, Enter: ondone })} />

<div class="arrives">
  <button class="button primary" onclick={once(finish)} {@attach focused}>
    <Icon of={Blindfold} tone="plain" size={1.5} />
    <span class="clipped">{t.handOver(defender)}</span>
    {#if !byPointer}<kbd>{common.space}</kbd>{/if}
  </button>
  {#if byPointer}<p>{t.pointerHint}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: calc(50% + 7.6em) 0 5.4em;
    z-index: 100;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6em;
  }

  button {
    max-width: 28em;
    font-size: 1.2em;
  }

  p {
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--felt-dark);
    font-size: 0.86em;
  }
</style>
