<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import { HALVES, OUTCOMES, overall, SCOPES, sizeOf } from '../../../shared/stats'
  import type { GameTotals } from '../../../shared/stored/totals'
  import { number } from '../../i18n/language'
  import { t } from '../../i18n/stats'
  import { t as tells } from '../../i18n/tells'
  import Choice from '../../ui/Choice.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Tells from '../review/Tells.svelte'
  import Empty from './Empty.svelte'
  import Endings from './Endings.svelte'
  import { meanOf, NOTHING, scoreOf, share, signed, sum } from './figures'
  import Latest from './Latest.svelte'
  import Luck from './Luck.svelte'
  import Rivalries from './Rivalries.svelte'
  import Rolling from './Rolling.svelte'
  import Tallies from './Tallies.svelte'
  import Tiles, { type Tile } from './Tiles.svelte'
  import { view } from './view.svelte'
  import Whose from './Whose.svelte'

  const { game, totals }: { game: GameId; totals: GameTotals } = $props()

  const scopes = $derived(SCOPES.filter((scope) => totals.figures[scope].form.count > 0))
  const scope = $derived(scopes.includes(view.scope) ? view.scope : 'all')
  const figures = $derived(totals.figures[scope])
  const streaks = $derived(totals.streaks[scope])
  const { accuracy } = $derived(figures.skill)

  const tiles = $derived.by((): Tile[] => {
    const record = overall(totals, scope)
    const margin = meanOf(figures.margins)
    const { own, theirs } = figures.busts
    const playedOut = own + theirs + sum(Object.values(figures.margins))
    const busts = {
      name: t.bustRate,
      value: share(own, playedOut),
      note: t.theirBusts(share(theirs, playedOut)),
    }
    const counts = OUTCOMES.map((outcome) => `${t.letters[outcome]}\u00a0${number(record[outcome])}`)
    return [
      { name: t.played[game], value: number(sizeOf(record)), note: counts.join(' · ') },
      { name: t.score, value: scoreOf(record), note: t.scoreNote },
      { name: t.streak, value: t.run(streaks.current), note: t.longest(streaks.wins, streaks.losses) },
      { name: t.margin, value: margin === null ? NOTHING : signed(margin), note: t.marginNote[game] },
      {
        name: t.accuracy,
        value: share(sum(accuracy.sums), 100 * accuracy.count),
        note: t.accuracyNote[game],
      },
      ...(game === 'blackjack' ? [busts] : []),
    ]
  })
</script>

{#if scopes.length === 0}
  <Empty of={game} />
{:else}
  <Whose note={t.whatCounts}>
    {#if scopes.includes('coached')}
      <Choice
        label={t.scope}
        options={scopes.map((value) => ({ value, label: t.scopes[value] }))}
        value={scope}
        onchange={(chosen) => (view.scope = chosen)}
      />
    {/if}
  </Whose>
  <Tiles {tiles} />
  <Luck {game} {figures} />

  <div class="columns">
    <div class="column">
      <Panel title={t.opponents}><Rivalries {game} {totals} series={scope} /></Panel>
      <Panel title={t.firstMove}>
        <Tallies
          heading={t.firstMoved}
          rows={(['first', 'second'] as const).map((seat) => ({ name: t.seats[seat], tally: figures[seat] }))}
        />
      </Panel>
      {#if game === 'duel'}
        <Panel title={tells.title}><Tells /></Panel>
      {:else}
        {const { current, wins, losses, latest } = $derived(totals.streaks.matches)}
        <Panel title={t.matches}>
          {#snippet extra()}{#if latest.length > 0}<Latest outcomes={latest} />{/if}{/snippet}
          {#if latest.length === 0}
            <p class="quiet">{t.noMatches}</p>
          {:else}
            <Rivalries {game} {totals} series="matches" />
            <p class="quiet small">
              {t.streak}: {t.run(current)} · {t.longest(wins, losses)} · {t.matchesNote}
            </p>
          {/if}
        </Panel>
      {/if}
    </div>

    <div class="column">
      <Panel title={t.form}>
        {#snippet extra()}<Latest outcomes={streaks.latest} />{/snippet}
        <Rolling {game} name={t.score} trend={figures.form} full={HALVES.wins} reference={{ y: 0.5 }} />
      </Panel>
      <Panel title={t.accuracyOverTime}>
        <Rolling {game} name={t.accuracy} trend={accuracy} full={100} colour="var(--defence)" />
      </Panel>
      <Endings {game} {figures} />
    </div>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 1rem;
  }

  .column {
    display: grid;
    gap: 1rem;

    /* Panels below the window's edge are not laid out until they are scrolled to. */
    > :global(*) {
      content-visibility: auto;
      contain-intrinsic-height: auto 16rem;
    }
  }
</style>
