// Random play at the three games, in which every change that is saved must answer an input that meant it.
import assert from 'node:assert/strict'
import { GAMES } from '../../../src/main/games'
import { replay } from '../../../src/main/table/engine/rules'
import { holdKey, openHelp, pointAtControl } from './input'

const KEYS =
  'Space Space Space Space Enter NumpadEnter Escape Tab ArrowLeft ArrowDown h s p r a t e 0 1 2 3 4 5 6 7 8 9'.split(
    ' ',
  )

/** Runs in the page. Notes each input as a player would describe it, apart from how the app reads it. */
function noteInputs() {
  const nameOf = (control) => control.ariaLabel ?? control.innerText.split(/\s*\n/)[0]
  const note = (name) => {
    const busy = document.querySelector('[aria-busy=true]') !== null
    window.inputs.push({ name, atRest: !busy && !document.querySelector('dialog[open]') })
  }
  let tabbedTo = null
  window.inputs = []
  addEventListener('pointerdown', () => (tabbedTo = null), true)
  addEventListener('keyup', ({ key }) => /Tab|Arrow/.test(key) && (tabbedTo = document.activeElement), true)
  addEventListener(
    'click',
    ({ target, detail }) => {
      const control = target.closest('button, input')
      if (control && detail > 0) note(nameOf(control))
    },
    true,
  )
  addEventListener(
    'keydown',
    ({ key, repeat, target }) => {
      if (repeat) return
      const isChosen =
        target.matches('button, [type=checkbox]') && (target === tabbedTo || target.closest('dialog'))
      note(isChosen && [' ', 'Enter'].includes(key) ? nameOf(target) : `key ${key.replace(' ', 'Space')}`)
    },
    true,
  )
}

function movesOfPeople({ game, seats, transcript }) {
  const { rules } = GAMES[game]
  let state = rules.start(transcript.deal, transcript.first)
  return transcript.moves.filter((move) => {
    const seat = rules.turn(state)
    state = rules.apply(state, move)
    return seats[seat].kind === 'person'
  })
}

/** One input makes one move of a person, so several at once are the table's own. */
function isPlayedOut(was, table) {
  const { rules } = GAMES[table.game]
  const isSettled = rules.settledResult?.(replay(rules, was.transcript))
  return isSettled && movesOfPeople(table).length - movesOfPeople(was).length > 1
}

function inputsFor(move) {
  if (move === 'hit') return /^(Hit|key h$)/
  if (move === 'stand') return /^(Stand|key s$)/
  return new RegExp(`^(Play ${move}|key ${{ 10: 't', 11: 'e' }[move] ?? move})$`)
}

/** Each change, with the inputs that would mean it. */
function* changes(before, after) {
  for (const [id, table] of Object.entries(after.player.tables)) {
    const was = before.player.tables[id]
    if (was?.id === table.id && isPlayedOut(was, table)) {
      yield { what: 'the rest of a decided game', by: /^(Finish now|New game|key f$)/, atRest: true }
    } else if (was?.id === table.id) {
      for (const move of movesOfPeople(table).slice(movesOfPeople(was).length)) {
        yield { what: `the move ${move}`, by: inputsFor(move), atRest: true }
      }
    } else if (was && table.seats.some(({ kind }) => kind === 'person')) {
      const isNextRound = table.game === 'blackjack' && !was.verdict
      const by = isNextRound
        ? /^(Next round|key Space|key Enter)/
        : /^(Rematch|Play [A-Z]|Level \d|Match me|key r$)/
      yield { what: 'a deal', by, atRest: true }
    }
  }
  const [was, is] = [before.player.wallet, after.player.wallet]
  if (is.bet !== was.bet) yield { what: 'a new bet', by: /the bet$|^key Arrow/, atRest: true }
  if (is.spins > was.spins && !before.autoplay) yield { what: 'a spin', by: /^(Spin|Start|key Space)$/ }
  for (const game of Object.keys(GAMES)) {
    const [wasOn, isOn] = [before, after].map(({ player }) => player.preferences?.[game]?.coach ?? false)
    if (wasOn !== isOn) yield { what: 'the coach', by: /^Coach/ }
  }
}

async function snapshot(app) {
  const seen = await app.page.evaluate(() => ({
    inputs: window.inputs.splice(0),
    autoplay:
      document.querySelector('[data-testid=spins-left]') !== null && !document.querySelector('dialog[open]'),
  }))
  // Calls are answered in order, so all that the input sent has been saved by the end of this one.
  await app.call('stats:open')
  const { players, active } = app.read('profile')
  return { ...seen, player: players.find(({ id }) => id === active) }
}

/** Gives the number of changes that it checked. */
export async function playAtRandom(app, { actions, random }) {
  const { page } = app
  const click = async (within) =>
    page.mouse.click(...(await page.evaluate(pointAtControl, [random.fraction(), within])))
  const press = () => holdKey(page, random.pick(KEYS), random)
  let checked = 0
  await page.evaluate(noteInputs)
  let before = await snapshot(app)
  for (let action = 1; action <= actions; action++) {
    await random.pick([
      ...Array(8).fill(press),
      ...Array(6).fill(() => click('dialog, .stage')),
      () => click('main'),
      () => openHelp(app, random),
      ...Array(2).fill(() => page.keyboard.press('Escape')),
    ])()
    const after = await snapshot(app)
    for (const { what, by, atRest } of changes(before, after)) {
      const index = after.inputs.findIndex((input) => by.test(input.name) && (input.atRest || !atRest))
      assert(index >= 0, `Action ${action} saved ${what}, after ${JSON.stringify(after.inputs)}`)
      after.inputs.splice(index, 1)
      checked++
    }
    before = after
  }
  return checked
}
