<!-- @component Sunbeams that burst from the parent's corner and turn a little. Their size is in em. -->
<script lang="ts">
  import { picture } from './art'

  const { size }: { size: number } = $props()
</script>

<img src={picture('rays')} alt="" style:width="{size}em" style:margin="{-size / 2}em" />

<style>
  img {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
    animation: burst calc(var(--pace) * 600ms) cubic-bezier(0.2, 0.7, 0.4, 1);
  }

  @keyframes burst {
    from {
      opacity: 0;
      transform: rotate(-50deg) scale(0.3);
    }
  }
</style>
