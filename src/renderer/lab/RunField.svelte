<!-- @component A field of a `RunForm`, under its name. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Field from './Field.svelte'

  /** `width` is in rem. The field narrows if there is not room. */
  const { width, ...field }: ComponentProps<typeof Field> & { width: number } = $props()
</script>

<label style:width="{width}rem">
  <span class="quiet small clipped">{field.label}</span>
  <Field {...field} />
</label>
