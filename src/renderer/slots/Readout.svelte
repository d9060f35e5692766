<!-- @component A labelled amount on the control panel. -->
<script lang="ts">
  import { credits } from '../locales/format'
  import { fontToFit } from './layout'

  interface Props {
    label: string
    value: number
    /** In em. */
    width: number
    bright?: boolean
  }

  const { label, value, width, bright = false }: Props = $props()
  const amount = $derived(credits(value))
</script>

<div role="group" aria-label={label} class={{ bright }} style:width="{width}em">
  <small class="quiet">{label}</small>
  <b style:font-size={fontToFit(amount, width - 0.5, 1.55)}>{amount}</b>
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template: 1.15em 1.9em / 100%;
    place-content: center;
    place-items: center;
    height: 4em;
    padding-bottom: 0.2em;
    border: 0.08em solid #3d4570;
    border-radius: 0.8em;
    background: linear-gradient(#02030c, #0b1030);
    white-space: nowrap;
    contain: strict;
  }

  small {
    font-size: max(11px, 0.82em);
  }

  b {
    font-weight: 650;
    line-height: 1;
  }

  .bright {
    border-color: var(--gold);
    background: radial-gradient(farthest-side at 50% 120%, #7a470b, #0b0716);
    color: var(--gold-light);

    small {
      color: var(--gold);
    }
  }
</style>
