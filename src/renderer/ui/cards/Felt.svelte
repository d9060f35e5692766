<!-- @component The card table. Its contents are sized in em, and always have 53 by 47 of them to lie in. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../locales'
  import { catchesFocus } from '../keys'

  const { busy = false, children }: { busy?: boolean; children: Snippet } = $props()
</script>

<div
  class="felt"
  role="group"
  aria-label={t.table.felt}
  aria-busy={busy}
  tabindex="-1"
  {@attach catchesFocus}
>
  {@render children()}
</div>

<style>
  .felt {
    position: relative;
    height: 100%;
    overflow: clip;
    border: 0.6em solid var(--wood);
    border-radius: 2.1em;
    background: radial-gradient(ellipse 72% 72% at 50% 47%, var(--felt), #0e4d44 58%, var(--felt-dark));
    box-shadow:
      inset 0 0 0 0.13em #c4943a,
      0 0 0 1px #4a2c19;
    font-size: min(100cqw / 53, 100cqh / 47);
    isolation: isolate;
    outline: none;
  }
</style>
