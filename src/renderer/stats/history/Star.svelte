<script lang="ts">
  import RoundStar from '~icons/game-icons/round-star'
  import Icon from '../../ui/Icon.svelte'

  const { filled }: { filled: boolean } = $props()
</script>

<span class={{ hollow: !filled }}><Icon of={RoundStar} size={1.15} /></span>

<style>
  span {
    display: inline-grid;
  }

  .hollow :global(path) {
    fill: none;
    stroke: var(--quiet);
    stroke-width: 32;
    stroke-linejoin: round;
  }
</style>
