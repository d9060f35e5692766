<!-- @component A card, small enough for a line of text. -->
<script lang="ts">
  const { card }: { card: number } = $props()
</script>

<b class="title">{card}</b>

<style>
  b {
    flex: none;
    width: 1.45em;
    border-radius: 0.25em;
    background: var(--ivory);
    color: var(--ink);
    line-height: 1.35;
    text-align: center;
  }
</style>
