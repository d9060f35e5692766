<script lang="ts">
  import { t } from '../locales'
  import { firstClickOnly } from '../ui/keys'

  /** It is `waiting` while the spin cannot go on without a press. */
  const { label, waiting = false, onpress }: { label: string; waiting?: boolean; onpress(): void } = $props()
</script>

<button
  class="button primary spin"
  aria-keyshortcuts="Space"
  data-waiting={waiting}
  onclick={firstClickOnly(onpress)}
>
  <span class="title">{label}</span>
  <small aria-hidden="true">{t.common.space}</small>
</button>

<style>
  .button.spin {
    flex-direction: column;
    gap: 0;
    flex: none;
    width: 9.8em;
    height: 4.4em;
    padding: 0;
    border-radius: 2.2em;
    background: linear-gradient(#fffbe0, #fbd970 45%, #e9a92e 52%, #f8d675);
    box-shadow:
      inset 0 0 0 0.16em var(--gold-light),
      inset 0 0 0 0.28em #8a5410,
      0 0 1em #ffb63c66;

    &[data-waiting='true'] {
      outline: 0.2em solid white;
    }

    span {
      font-size: 1.6em;
      line-height: 1;
    }

    small {
      font-size: max(11px, 0.7em);
    }
  }
</style>
