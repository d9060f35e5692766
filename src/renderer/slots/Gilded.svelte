<!-- @component Lettering in raised gold. -->
<script lang="ts">
  const { text }: { text: string } = $props()
</script>

<span class="gilded" data-text={text}><span>{text}</span></span>

<style>
  .gilded {
    display: inline-grid;
    max-width: 100%;

    &::before,
    span {
      grid-area: 1 / 1;
      padding: 0.08em 0.14em 0.16em;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    &::before {
      content: attr(data-text) / '';
      color: #2b1204;
      -webkit-text-stroke: 0.13em #2b1204;
      text-shadow: 0 0.1em #2b1204;
    }
  }

  span span {
    background: linear-gradient(#fffef2 22%, #ffe28a 47%, #e09a26 54%, #ffdf85 80%) text;
    color: transparent;
  }
</style>
