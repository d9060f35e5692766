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
  <span>{label}</span>
  <input type="radio" class="covering" name={group} {checked} onchange={onchoose} />
</label>

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    align-content: start;
    width: 5.4em;
    max-width: 100%;
    padding: 0.45em 0 0.25em;
    border: var(--hair) solid transparent;
    border-radius: 0.8em;
    font-size: max(11px, 0.76em);

    &:hover {
      background: #fff1;
    }

    &:has(:checked) {
      border-color: var(--gold);
      background: #e9bd5c22;
      color: var(--gold-light);
    }
  }

  span {
    max-width: 100%;
    max-height: 2lh;
    overflow: hidden;
    line-height: 1.25;
    letter-spacing: -0.02em;
    text-align: center;
    text-overflow: ellipsis;
  }
</style>
