<!-- @component A share of one, as a bar. It only pictures a figure that is written beside it. -->
<script lang="ts">
  interface Props {
    share: number
    colour: string
    /** A share to compare it with. */
    notch?: number
  }

  const { share, colour, notch }: Props = $props()
</script>

<span class="meter" aria-hidden="true">
  <span class="track">
    <i style:background={share > 0 ? colour : 'none'} style:translate="{100 * (share - 1)}%"></i>
  </span>
  {#if notch !== undefined}<i class="notch" style:left="{100 * notch}%"></i>{/if}
</span>

<style>
  .meter {
    position: relative;
    display: grid;
  }

  .track {
    display: grid;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--ground);

    i {
      border-radius: inherit;
      transition: translate var(--move) var(--glide);
    }
  }

  .notch {
    position: absolute;
    inset-block: -0.2rem;
    width: 0.14rem;
    background: var(--text);
  }
</style>
