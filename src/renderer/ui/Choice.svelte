<!-- @component One of a few values, as a row of joined buttons. -->
<script lang="ts" generics="Value">
  import Shortened from './Shortened.svelte'

  interface Props {
    label: string
    options: readonly { value: Value; label: string }[]
    value: Value
    onchange(value: Value): unknown
  }

  const { label, options, value, onchange }: Props = $props()
  const name = $props.id()
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        class="covering"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      <span class="clipped"><Shortened text={option.label} /></span>
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-grid;
    /* The longest label gives way first. */
    grid-auto-columns: minmax(0, auto);
    grid-auto-flow: column;
    max-width: 100%;
    padding: 0.2em;
    border: var(--hair) solid var(--line);
    border-radius: 1.3em;
    background: var(--ground);
  }

  label {
    position: relative;
    display: grid;
    min-width: 0;
    padding: 0.3em 0.9em;
    border-radius: 1.1em;
    color: var(--quiet);
    text-align: center;

    &:hover {
      color: var(--text);
    }

    &:has(:checked) {
      background: var(--gold);
      color: var(--ground);
      font-weight: 600;
    }
  }
</style>
