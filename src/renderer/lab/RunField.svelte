<!-- @component A field of a `RunForm`, under its name. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Field from './Field.svelte'

  /** `width` is in rem. Where there is not room, the field narrows a little, and then the form wraps. */
  const { width, ...field }: ComponentProps<typeof Field> & { width: number } = $props()
</script>

<label style:max-width="{width}rem">
  <span class="quiet small clipped">{field.label}</span>
  <Field {...field} />
</label>

<style>
  label {
    flex: 1 0 7rem;
  }
</style>
