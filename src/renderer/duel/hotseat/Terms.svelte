<!-- @component What two people can agree on at set-up: a best-of match, and a head start. -->
<script lang="ts">
  import type { Review } from '../../../shared/duel/analysis'
  import { sum } from '../../../shared/platform/collections'
  import { BEST_OF_LENGTHS, type HeadStart } from '../../../shared/table/results'
  import { SEATS, type Seat } from '../../../shared/table/seats'
  import { call } from '../../app/bridge'
  import { t } from '../../locales'
  import { percent } from '../../locales/format'
  import type { TermsProps } from '../../table/table-ui'
  import Choice from '../../ui/Choice.svelte'
  import { latest } from '../../ui/latest.svelte'

  const POINTS = [1, 2, 3, 4, 6, 9]

  const { setup, labels, onchange }: TermsProps = $props()
  const { headStart } = $derived(setup)

  /** From 0 to 100. The first attack alternates in a match, and a lot gives it to either. */
  async function chancesWith(headStart: HeadStart): Promise<number> {
    const firsts = setup.first === 'lot' || setup.length !== null ? SEATS : [setup.first]
    const reviews = firsts.map((first) => {
      const transcript = { deal: { headStart }, first, moves: [] }
      return call('coach:review', { game: 'duel', transcript, seats: setup.seats, seat: headStart.seat })
    })
    return sum((await Promise.all(reviews)).map((review) => (review as Review).chances[0])) / firsts.length
  }

  const chances = latest(() => headStart && chancesWith(headStart))

  function give(seat: Seat | null, points = headStart?.points ?? POINTS[0]): void {
    onchange({ headStart: seat === null ? undefined : { seat, points } })
  }
</script>

{#if labels.mode === 'hotseat'}
  <span>{t.hotseat.length}</span>
  <Choice
    label={t.hotseat.length}
    options={[
      { value: null, label: t.hotseat.oneDuel },
      ...BEST_OF_LENGTHS.map((value) => ({ value, label: t.hotseat.bestOf(value) })),
    ]}
    value={setup.length}
    onchange={(length) => onchange({ length })}
  />
  <span>{t.hotseat.headStart}</span>
  <div>
    <Choice
      label={t.hotseat.headStart}
      options={[
        { value: null, label: t.hotseat.nobody },
        ...SEATS.map((value) => ({ value, label: labels.occupants[value].name })),
      ]}
      value={headStart?.seat ?? null}
      onchange={(seat) => give(seat)}
    />
    {#if headStart}
      <Choice
        label={t.hotseat.headStartPoints}
        options={POINTS.map((value) => ({ value, label: String(value) }))}
        value={headStart.points}
        onchange={(points) => give(headStart.seat, points)}
      />
    {/if}
  </div>
  {#if headStart}
    <p role="status">
      {t.hotseat.headStartOdds(
        labels.occupants[headStart.seat].name,
        headStart.points,
        chances.current === undefined ? '…' : percent(chances.current / 100),
      )}
    </p>
  {/if}
{/if}

<style>
  span {
    text-align: right;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    min-width: 0;
  }

  p {
    grid-column: 1 / -1;
    color: var(--on-felt);
    font-size: max(11px, 0.88em);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
