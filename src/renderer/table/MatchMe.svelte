<!-- @component The switch that has Parlour pick the level. -->
<script lang="ts">
  import { t } from '../locales'

  const { on, onchange }: { on: boolean; onchange(on: boolean): void } = $props()
</script>

<label title={t.ladder.matchMeNote}>
  <input
    type="checkbox"
    role="switch"
    checked={on}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  {t.ladder.matchMe}
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.6em;
    font-weight: 600;
    cursor: pointer;
  }
</style>
