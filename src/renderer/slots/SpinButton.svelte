<script lang="ts">
  import { t } from '../locales'
  import { firstClickOnly } from '../ui/keys'

  const { label, onpress }: { label: string; onpress(): void } = $props()
</script>

<button class="button primary spin" aria-keyshortcuts="Space" onclick={firstClickOnly(onpress)}>
  <span class="title">{label}</span>
  <small aria-hidden="true">{t.common.space}</small>
</button>

<style>
  .spin {
    flex-direction: column;
    gap: 0;
    width: 11em;
    height: 4.3em;
    padding: 0;
    border-radius: 2.2em;
    box-shadow:
      inset 0 0 0 0.22em var(--gold-light),
      inset 0 0 0 0.34em var(--gold-dark);

    span {
      font-size: 1.65em;
      line-height: 1;
    }

    small {
      font-size: max(10px, 0.7em);
    }
  }
</style>
