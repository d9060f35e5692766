<!-- @component A bot's source with its lines numbered, since a fault names its line. -->
<script lang="ts">
  /** The rest of a very long file is plain text, which opens sooner. */
  const NUMBERED_LINES = 1000

  const { source }: { source: string } = $props()
  const lines = $derived(source.trimEnd().split(/\r\n?|\n/))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre tabindex="0">{#each lines.slice(0, NUMBERED_LINES) as line, index (index)}<span>{line}</span
    >{/each}{lines.slice(NUMBERED_LINES).join('\n')}</pre>

<style>
  pre {
    max-height: 32rem;
    padding: 0.7rem 0.8rem 0.7rem 4em;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--ground);
    white-space: pre-wrap;
    tab-size: 4;
    counter-reset: line;

    @media print {
      max-height: none;
      overflow: visible;
      border: var(--hair) solid var(--line);
      background: none;
    }
  }

  pre > :global(span) {
    display: block;
    counter-increment: line;

    &::before {
      content: counter(line);
      display: inline-block;
      width: 4em;
      margin-left: -4em;
      padding-right: 1em;
      color: var(--quiet);
      text-align: right;
    }
  }
</style>
