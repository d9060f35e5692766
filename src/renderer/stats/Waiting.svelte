<!-- @component Stands in for figures that have not come yet. It shows only if they are slow. -->
<script lang="ts">
  import { t } from '../locales'
</script>

<p class="quiet" aria-busy="true">{t.stats.waiting}</p>

<style>
  p {
    display: grid;
    flex: 1;
    place-items: center;
    animation: var(--if-slow);
  }
</style>
