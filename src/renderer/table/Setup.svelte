<script lang="ts" generics="G extends GameId, S extends Scene<G>">
  import { onMount, untrack } from 'svelte'
  import type { GameId } from '../../shared/games'
  import type { Occupant, Setup } from '../../shared/table/schemas'
  import { other, SEATS, type Seat } from '../../shared/table/seats'
  import { appState, preferencesOf } from '../app/app-state.svelte'
  import { call, on } from '../app/bridge'
  import { gameMessages, t } from '../locales'
  import Felt from '../ui/cards/Felt.svelte'
  import Choice from '../ui/Choice.svelte'
  import { firstClickOnly, focused, useShortcuts } from '../ui/keys'
  import Panel from '../ui/Panel.svelte'
  import Stage from '../ui/Stage.svelte'
  import BackToPractice from './BackToPractice.svelte'
  import LevelPicker from './LevelPicker.svelte'
  import {
    isMatched,
    offeredSetup,
    rememberBot,
    standingOf,
    withMatchedLevel,
    withoutGoneBots,
  } from './occupants'
  import Rules from './Rules.svelte'
  import type { Scene } from './scene'
  import { seatLabelsOf } from './seat-labels'
  import SeatPicker from './SeatPicker.svelte'
  import type { TableUi } from './table-ui'

  interface Props {
    ui: TableUi<G, S>
    last: Setup | null
    practiceWaits: boolean
    onstart(setup: Setup): Promise<void>
  }

  const { ui, last, practiceWaits, onstart }: Props = $props()

  const { matches } = $derived(appState.games[ui.game])
  let setup = $state.raw(untrack(() => offeredSetup(ui.game, last, matches?.defaultLength ?? null)))
  const labels = $derived(seatLabelsOf(ui.game, setup.seats))

  let scripts = $state.raw<string[]>([])

  async function listScripts(): Promise<void> {
    scripts = await call('arena:bots', { game: ui.game })
    setup = withoutGoneBots(ui.game, setup, scripts)
  }

  onMount(() => {
    void listScripts()
    // The first advice would otherwise wait for the coach's thread to start.
    if (preferencesOf(ui.game).coach) void call('coach:warm', { game: ui.game })
    return on('arena:moved', ({ game, from, to }) => {
      const at = setup.seats.findIndex(({ kind, id }) => kind === 'script' && id === from)
      if (game === ui.game && at >= 0) seat(SEATS[at], { kind: 'script', id: to })
    })
  })

  /** Each choice builds on the one before, so they are sent in turn. */
  let saved: Promise<unknown> = Promise.resolve()

  function choose(changes: Partial<Setup>, sit?: { seat: Seat; occupant: Occupant }, matched = false): void {
    const send = async (): Promise<void> => {
      const chosen = await call('table:choose', { game: ui.game, setup: { ...setup, ...changes }, sit })
      if (sit?.occupant.kind === 'bot') await rememberBot(ui.game, chosen.seats, matched)
      // Whoever has just sat down may have a rating of their own.
      setup = { ...chosen, seats: withMatchedLevel(ui.game, chosen.seats) }
    }
    saved = saved.then(send, send)
  }

  const seat = (at: Seat, occupant: Occupant, matched?: boolean): void =>
    choose({}, { seat: at, occupant }, matched)
  const deal = async (): Promise<void> =>
    void (await Promise.all([
      onstart(setup),
      rememberBot(ui.game, setup.seats, isMatched(ui.game, setup.seats)),
    ]))
  const start = (): Promise<void> => saved.then(deal, deal)
  useShortcuts(() => ({ Enter: start }))
</script>

<svelte:window onfocus={listScripts} />

<Stage>
  <Felt>
    <div class="setup arrives">
      <header>
        <h1>{t.system.screens[ui.game]}</h1>
        <p>{gameMessages(ui.game).tagline}</p>
      </header>

      <div class="seats">
        {#each SEATS as at (at)}
          <SeatPicker
            game={ui.game}
            {scripts}
            standing={standingOf(ui.game, setup.seats)}
            label={t.table.seats[at]}
            occupant={setup.seats[at]}
            onchange={(occupant) => seat(at, occupant)}
          />
        {/each}
      </div>

      {#if labels.you !== null}
        {const at = $derived(other(labels.you))}
        <LevelPicker
          game={ui.game}
          seats={setup.seats}
          chosen={setup.seats[at]}
          onchoose={(bot, matched) => seat(at, bot, matched)}
        />
      {/if}

      <div class="terms">
        <span>{gameMessages(ui.game).firstMove}</span>
        <Choice
          label={gameMessages(ui.game).firstMove}
          options={[
            ...SEATS.map((value) => ({ value, label: labels.occupants[value].name })),
            { value: 'lot' as const, label: t.table.byLot },
          ]}
          value={setup.first}
          onchange={(first) => choose({ first })}
        />
        {#if matches}
          <span>{t.table.matchLength}</span>
          <Choice
            label={t.table.matchLength}
            options={matches.lengths.map((value) => ({
              value,
              label: value ? String(value) : t.table.openEnded,
            }))}
            value={setup.length}
            onchange={(length) => choose({ length })}
          />
        {/if}
        <ui.Terms {setup} {labels} onchange={choose} />
      </div>

      <button class="button primary large" onclick={firstClickOnly(start)} {@attach focused}>
        {labels.mode === 'watch' ? t.table.watch : t.table.deal}
      </button>
    </div>
  </Felt>

  {#snippet side()}
    {#if practiceWaits}<BackToPractice game={ui.game} />{/if}
    <Panel title={t.common.rules}><Rules rules={gameMessages(ui.game).rules} /></Panel>
  {/snippet}
</Stage>

<style>
  .setup {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1.2em;
    height: 100%;
    padding: 1.4em;
  }

  header {
    color: var(--on-felt);
    text-align: center;
  }

  h1 {
    color: var(--gold-light);
    font-size: 2.9em;
    text-shadow: 0 0.06em 0.15em #0008;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, max(23.6em, 250px)));
    gap: 1.2em;
  }

  .terms {
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    align-items: center;
    gap: 0.5em 1em;
    max-width: 100%;
    font-size: 0.92em;

    span {
      text-align: right;
    }
  }
</style>
