<!-- @component A labelled amount on the control panel. -->
<script lang="ts">
  import { credits } from '../locales/format'
  import Amount from './Amount.svelte'

  interface Props {
    label: string
    value: number
    bright?: boolean
    /** Shows a new value at once, without counting up to it. */
    instant?: boolean
  }

  const { label, value, bright = false, instant = false }: Props = $props()
</script>

<div role="group" aria-label={label}>
  <small class="quiet">{label}</small>
  <b class={{ bright }} style:font-size="{Math.min(1.45, 11.6 / credits(value).length)}em">
    {#if instant}<span>{credits(value)}</span>{:else}<Amount {value} />{/if}
  </b>
</div>

<style>
  div {
    display: grid;
    flex: 1 1 0;
    grid-template-rows: auto 2em;
    place-items: center;
    min-width: 0;
    white-space: nowrap;
  }

  small {
    font-size: max(11px, 0.82em);
  }

  b {
    font-weight: 600;
    line-height: 1;
  }

  .bright {
    color: var(--gold);
  }
</style>
