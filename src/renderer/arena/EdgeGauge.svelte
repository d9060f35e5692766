<!-- @component An edge and its interval on a scale centred on zero. It is hidden from screen readers, since the numbers are always shown beside it. -->
<script lang="ts">
  import type { Edge } from '../../shared/arena/types'

  /** `reach` is the edge at either end of the scale. */
  const { edge, maxEdge }: { edge: Edge; maxEdge: number } = $props()
  const percentOf = (value: number): number => 50 + (48 * value) / maxEdge
</script>

<div aria-hidden="true">
  <span class="interval" style:left="{percentOf(edge.low)}%" style:right="{100 - percentOf(edge.high)}%"
  ></span>
  <span class="zero"></span>
  <span class="value" style:left="{percentOf(edge.value)}%"></span>
</div>

<style>
  div {
    position: relative;
    height: 1.2em;
    background: linear-gradient(#f2ead833 0 0) center / 100% 1px no-repeat;
  }

  span {
    position: absolute;
  }

  .interval {
    inset-block: 0.35em;
    border-radius: 0.25em;
    background: var(--tone, var(--gold));
  }

  .zero {
    inset: 0 auto 0 50%;
    width: 1px;
    background: var(--text);
  }

  .value {
    top: 50%;
    width: 0.55em;
    height: 0.55em;
    outline: var(--hair) solid var(--night);
    background: var(--ivory);
    rotate: 45deg;
    translate: -50% -50%;
  }
</style>
