<!-- @component The one line that says whose turn it is and what to do. -->
<script lang="ts">
  import { announce } from '../../app/messages.svelte'

  interface Props {
    text: string
    hint?: string
    /** In em from the middle of the felt. */
    y: number
    /** Whether a screen reader should say it. */
    spoken: boolean
  }

  const { text, hint = '', y, spoken }: Props = $props()
  const speech = $derived(spoken ? text : '')

  $effect(() => {
    if (speech) announce(speech)
  })
</script>

<div style:top="calc(50% + {y}em)">
  {#key text}<p class="title arrives" data-testid="prompt">{text}</p>{/key}
  <small>{hint}</small>
</div>

<style>
  div {
    position: absolute;
    inset-inline: 1.5em;
    display: grid;
    text-align: center;
    pointer-events: none;
  }

  p {
    overflow: hidden;
    color: var(--gold-light);
    font-size: 1.45em;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--on-felt);
    font-size: max(11px, 0.78em);
  }
</style>
