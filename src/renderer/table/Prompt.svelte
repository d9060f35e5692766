<!-- @component The one line that says whose turn it is and what to do. -->
<script lang="ts">
  import { announce } from '../app/messages.svelte'
  import Shortened from '../ui/Shortened.svelte'

  interface Props {
    text: string
    hint?: string
    /** In em from the middle of the felt. */
    y: number
    /** In em. A long line gets smaller letters, to fit. */
    width: number
    /** What a screen reader should say of it, if anything. */
    speech: string
  }

  const { text, hint = '', y, width, speech }: Props = $props()
  // Only a change of words is said again.
  const words = $derived(speech)

  $effect(() => {
    if (words) announce(words)
  })
</script>

<div style:top="calc(50% + {y}em)" style:width="{width}em" style:--letter="{width / text.length}em">
  {#key text}<p class="title arrives" data-testid="prompt"><Shortened {text} /></p>{/key}
  <small>{hint}</small>
</div>

<style>
  div {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template: 1.8em auto / minmax(0, 1fr);
    align-items: center;
    margin-inline: auto;
    text-align: center;
    pointer-events: none;
  }

  p {
    overflow: hidden;
    color: var(--gold-light);
    font-size: clamp(0.9em, 1.8 * var(--letter), 1.45em);
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    margin-inline: -2em;
    color: var(--on-felt);
    font-size: max(11px, 0.78em);
    line-height: 1.25;
  }
</style>
