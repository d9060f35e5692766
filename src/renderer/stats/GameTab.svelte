<!-- @component A card game's tab: the choice of its games, and their figures. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { SCOPES } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { call } from '../app/bridge'
  import { gameMessages, t } from '../locales'
  import Choice from '../ui/Choice.svelte'
  import EmptyPeriod from './EmptyPeriod.svelte'
  import EmptyState from './EmptyState.svelte'
  import GameStats from './GameStats.svelte'
  import PeriodChoice from './PeriodChoice.svelte'
  import PlayerHeader from './PlayerHeader.svelte'
  import { forPeriod, statsState } from './stats-state.svelte'
  import Waiting from './Waiting.svelte'

  const { game, lifetime }: { game: GameId; lifetime: GameTotals } = $props()

  const shown = forPeriod(async (period) =>
    period === 'all' ? lifetime : call('stats:game', { game, period }),
  )
  const played = $derived(lifetime.figures.all.form.count)
  const scopes = $derived(SCOPES.filter((scope) => shown.current?.figures.figures[scope].form.count))
  const scope = $derived(scopes.includes(statsState.scope) ? statsState.scope : 'all')
</script>

{#if played === 0}
  <EmptyState of={game} />
{:else}
  <PlayerHeader note={t.stats.whatCounts}>
    {#if scopes.includes('coached')}
      <Choice
        label={t.stats.scope}
        options={scopes.map((value) => ({ value, label: t.stats.scopes[value] }))}
        value={scope}
        onchange={(chosen) => (statsState.scope = chosen)}
      />
    {/if}
    <PeriodChoice />
  </PlayerHeader>
  {#if shown.current && scopes.length > 0}
    <GameStats {game} totals={shown.current.figures} {scope} />
  {:else if shown.current}
    <EmptyPeriod of={game} period={shown.current.period} lifetime={gameMessages(game).stats.count(played)} />
  {:else}<Waiting />
  {/if}
{/if}
