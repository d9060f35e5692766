<!-- @component Takes files and folders that are dropped anywhere on the window, and says so while they hover. -->
<script lang="ts">
  import { t } from '../locales'

  const { ondrop }: { ondrop(files: File[]): unknown } = $props()
  let isHovering = $state(false)

  /** The events are captured, since the editor would paste a dropped file into the open bot. */
  function take(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    const isBlocked = document.querySelector('dialog[open]') !== null
    isHovering = event.type === 'dragover' && !isBlocked
    if (event.type === 'drop' && !isBlocked) ondrop([...event.dataTransfer.files])
  }
</script>

<svelte:window ondragovercapture={take} ondropcapture={take} ondragleavecapture={take} />

{#if isHovering}<div class="title">{t.arena.dropHere}</div>{/if}

<style>
  div {
    position: absolute;
    z-index: 5;
    display: grid;
    inset: var(--gap);
    place-items: center;
    border: 0.2rem dashed var(--gold);
    border-radius: 1.5rem;
    background: color-mix(in srgb, var(--night) 88%, transparent);
    color: var(--gold-light);
    font-size: 2rem;
    pointer-events: none;
  }
</style>
