<!-- @component Stands in for a section that has nothing to show yet, and leads to the game that would fill it. -->
<script lang="ts">
  import type { StatsPart } from '../../../shared/stats'
  import { navigation } from '../../app/navigation.svelte'
  import { SCREENS } from '../../app/screens'
  import { t } from '../../i18n/stats'
  import Icon from '../../ui/Icon.svelte'

  const { of }: { of: StatsPart | 'history' } = $props()
  const place = $derived(of === 'history' ? 'duel' : of)
</script>

<div>
  <Icon of={SCREENS[of === 'history' ? 'stats' : of].icon} size={6} />
  <h2>{t.nothingYet[of]}</h2>
  <p class="quiet">{t.promise[of]}</p>
  <button class="button primary large" onclick={() => navigation.go(place)}>{t.play}</button>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    border-radius: var(--radius);
    background: radial-gradient(closest-side, var(--raised), var(--panel));
    text-align: center;
  }

  h2 {
    font-size: 1.7rem;
  }

  p {
    max-width: 26rem;
  }
</style>
