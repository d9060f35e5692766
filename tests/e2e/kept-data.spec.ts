import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { KEPT_DATA, KEPT_EXPORTS } from './support/kept-data'
import { field, openLab } from './support/lab'
import { button, goTo, playCards, prompt, standOut } from './support/moves'
import { atRest, meter } from './support/reels'

const FILES = ['settings', 'profile', 'lab']

/** What each version's files become. All that is not named here must stay as it was. */
const CHANGES = {
  v1([{ duelBot, blackjackBot, duelCoach, blackjackCoach, ...settings }, profile, lab]) {
    // It belonged to Custom, whose place the ladder took.
    delete settings.strength
    const players = structuredClone(profile.players)
    players.find(({ id }) => id === profile.active).preferences = {
      duel: { bot: duelBot, coach: duelCoach },
      blackjack: { bot: blackjackBot, coach: blackjackCoach },
    }
    for (const player of players) player.habits = player.habits ? { duel: player.habits } : {}
    // A rivalry no longer holds a copy of a player's name.
    for (const { rivalries } of players.flatMap(({ totals }) => Object.values(totals))) {
      for (const rivalry of rivalries) delete rivalry.name
    }
    // The records move to the archive, which the import's unit tests check game by game.
    return [settings, { active: profile.active, players }, lab]
  },
}

async function expectArenaToOpen(app) {
  for (const game of ['duel', 'blackjack']) {
    const [{ id }] = (await app.call('arena:contests', { game })).value
    expect((await app.call('arena:summary', { id })).value.totalGames).toBe(20)
    expect((await app.call('arena:game', { id, match: 0, number: 20 })).value).not.toBeNull()
    expect((await app.call('arena:versions', { game, name: 'mine.js' })).value).toHaveLength(1)
  }
}

for (const version of readdirSync(KEPT_DATA)) {
  test(`a data folder of ${version} opens whole, and its games go on`, async ({ app }) => {
    cpSync(join(KEPT_DATA, version), app.folder, { recursive: true })
    const kept = FILES.map((name) => app.read(name))
    const page = await app.launch()

    // Each of these changes nothing, and has a file written again from what was loaded.
    await app.call('settings:change', {})
    await app.call('players:switch', { id: kept[1].active })
    await app.call('lab:edit', { draft: (await app.call('lab:open')).value.draft })
    expect((await app.call('app:state')).value.notices).toEqual([])
    expect(FILES.map((name) => app.read(name))).toMatchObject(CHANGES[version]?.(kept) ?? kept)

    const [first, second] = kept[1].players
    await app.call('stats:afterReviews')
    const history = async () => (await app.call('stats:history', { filter: {}, offset: 0, limit: 200 })).value
    const { total, totalsOnly } = await history()
    const counted = Object.values(first.totals).reduce(
      (games, { figures }) => games + figures.all.form.count,
      0,
    )
    expect([total, totalsOnly]).toEqual([counted, 0])

    // Its export has the very same games, so adding it changes nothing.
    await app.answerDialogs(join(KEPT_EXPORTS, `${version}.json`))
    const { ticket } = (await app.call('data:inspect')).value.preview
    expect(await app.call('data:import', { ticket, mode: 'add' })).toMatchObject({ ok: true })
    expect((await history()).total).toBe(total)

    if (existsSync(join(app.folder, 'contests'))) await expectArenaToOpen(app)

    const tableOf = (player, game) =>
      app.read('profile').players.find(({ id }) => id === player.id).tables[game]
    async function expectToGoOn(player, game, play) {
      await goTo(page, game === 'duel' ? 'Duel' : 'Blackjack')
      await expect(prompt(page)).toHaveText(game === 'duel' ? /choose|hand/i : /hit or stand/)
      await play()
      const [was, is] = [player.tables[game], tableOf(player, game)].map(({ transcript }) => transcript)
      expect(is.moves.length).toBeGreaterThan(was.moves.length)
      expect({ ...is, moves: is.moves.slice(0, was.moves.length) }).toEqual(was)
    }
    async function playAnyCard() {
      const label = await button(page, /^Play \d/)
        .first()
        .getAttribute('aria-label')
      await playCards(page, [label.split(' ')[1]])
    }

    await expectToGoOn(first, 'duel', playAnyCard)
    await expectToGoOn(first, 'blackjack', () => standOut(page))
    expect((await app.call('table:open', { table: 'practice' })).value.table.view.rounds).toHaveLength(2)

    expect(first.wallet.unseen).toBe(true)
    await goTo(page, 'Slots')
    await expect(button(page, new RegExp(`^Replay spin ${first.wallet.spins}:`))).toBeVisible()
    await atRest(page)
    const balance = (first.wallet.balance / 100).toLocaleString('en', { minimumFractionDigits: 2 })
    await expect(meter(page, 'Balance')).toHaveText(balance)

    await openLab(page, 'Reels and pays')
    await expect(field(page, 'Wings: Pays')).toHaveValue('lots')

    await button(page, /Switch player/).click()
    await button(page.getByRole('dialog'), second.name).click()
    await expectToGoOn(second, 'blackjack', () => standOut(page))
    await expectToGoOn(second, 'duel', async () => {
      await button(page, /Hand over/).click()
      await playAnyCard()
    })
  })
}
