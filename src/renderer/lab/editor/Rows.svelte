<!-- @component A list of the machine that rows can be added to and removed from. -->
<script lang="ts" generics="Row">
  import { tick, type Snippet } from 'svelte'

  interface Props {
    rows: readonly Row[]
    headings: readonly string[]
    removeLabel(index: number): string
    cells: Snippet<[row: Row, index: number]>
    /** The words on the button that adds a row. */
    add: string
    most: number
    onadd(): unknown
    onremove(index: number): unknown
  }

  const { rows, headings, removeLabel, cells, add, most, onadd, onremove }: Props = $props()

  let body: HTMLElement

  /** Moves the focus to a row that was added, or to the one that replaces a removed row. */
  async function focusRow(index: number): Promise<void> {
    await tick()
    body.children[Math.min(index, rows.length - 1)].querySelector('input')?.focus()
  }

  function append(): void {
    onadd()
    void focusRow(Infinity)
  }

  function remove(index: number): void {
    onremove(index)
    void focusRow(index)
  }
</script>

<div class="scroll" data-machine>
  <table>
    <thead class="quiet small">
      <tr>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each rows as row, index (index)}
        <tr>
          {@render cells(row, index)}
          <td class="end">
            <button
              aria-label={removeLabel(index)}
              disabled={rows.length === 1}
              onclick={() => remove(index)}
            >
              ×
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div>
  <button class="button small" disabled={rows.length >= most} onclick={append}>
    <span aria-hidden="true">+</span>{add}
  </button>
</div>

<style>
  .scroll {
    max-height: 19rem;
    overflow-y: auto;
  }

  table {
    --field-height: 1.75rem;

    width: 100%;
    border-collapse: collapse;

    :global(:is(th, td)) {
      padding: 0.13rem 0.5rem 0.13rem 0.15rem;
      font-weight: 400;
      text-align: left;
      vertical-align: baseline;
    }
  }

  table .end {
    width: 0;
    padding: 0 0.3rem 0 0;

    button {
      width: 1.6rem;
      border-radius: 50%;
      color: var(--quiet);
      font-size: 1.15rem;
      line-height: 1.6rem;

      &:hover:enabled {
        color: var(--bad);
      }
    }
  }
</style>
