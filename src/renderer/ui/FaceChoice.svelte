<!-- @component A radio button drawn as a portrait. -->
<script lang="ts">
  import Avatar, { type Portrait } from './Avatar.svelte'

  interface Props {
    group: string
    face: Portrait
    label: string
    checked: boolean
    onchoose(): unknown
  }

  const { group, face, label, checked, onchoose }: Props = $props()
</script>

<label title={label}>
  <Avatar {face} size={3.3} />
  <span class="clipped">{label}</span>
  <input type="radio" name={group} {checked} onchange={onchoose} />
</label>

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    width: 5.4em;
    padding: 0.45em 0.1em 0.25em;
    border: 1px solid transparent;
    border-radius: 0.8em;
    font-size: max(10.5px, 0.76em);

    &:hover {
      background: #fff1;
    }

    &:has(:checked) {
      border-color: var(--gold);
      background: #e9bd5c22;
      color: var(--gold-light);
      font-weight: 600;
    }
  }

  span {
    max-width: 100%;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
</style>
