<!-- @component A coach's panel, with its switch. The contents exist only while the coach is on. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameId } from '../../../shared/games'
  import { changePreferences, preferencesOf } from '../../app/house.svelte'
  import { t } from '../../i18n/coach'
  import Panel from '../../ui/Panel.svelte'

  const { game, children }: { game: GameId; children: Snippet } = $props()
  const isOn = $derived(preferencesOf(game).coach)
</script>

<Panel title={t.coach}>
  {#snippet extra()}
    <input
      type="checkbox"
      role="switch"
      aria-label={t.coach}
      checked={isOn}
      onchange={({ currentTarget }) => changePreferences(game, { coach: currentTarget.checked })}
    />
  {/snippet}
  {#if isOn}
    {@render children()}
  {:else}
    <p class="quiet small">{t.offer[game]}</p>
  {/if}
</Panel>
