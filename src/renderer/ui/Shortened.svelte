<!-- @component A name that loses its middle when there is no room, since bots' names often differ only at the end. -->
<script lang="ts">
  /** The share of the room that goes to the start. */
  const START_SHARE = 0.35

  const { text }: { text: string } = $props()
  const letters = $derived([...text])
  const cut = $derived(Math.round(letters.length * START_SHARE))
</script>

<span class="line">
  <span
    class="short"
    aria-hidden="true"
    data-start={letters.slice(0, cut).join('')}
    data-end={letters.slice(cut).join('')}
  ></span><span>{text}</span>
</span>

<style>
  /* The whole text leaves the short form no room, unless it is too long and wraps out of sight. */
  .line {
    display: inline-flex;
    flex-wrap: wrap;
    max-inline-size: 100%;
    block-size: 1lh;
    overflow: clip;
    vertical-align: top;
    white-space: nowrap;
  }

  span {
    text-decoration: inherit;
  }

  .short {
    display: flex;
    flex: 1;
    inline-size: 0;
    block-size: 1lh;
    overflow: clip;

    &::before {
      content: attr(data-start);
      line-break: anywhere;
      white-space: break-spaces;
    }

    /* Right to left, so that its start is what is cut. The marks keep its own letters and signs in order. */
    &::after {
      content: '\202a' attr(data-end) '\202c';
      overflow: hidden;
      direction: rtl;
      text-overflow: ellipsis;
      white-space: pre;
    }
  }
</style>
