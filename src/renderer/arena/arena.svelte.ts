import type { BotMove } from '../../shared/arena/bot-files'
import {
  withMovedId,
  type BotRef,
  type ContestHeading,
  type ContestRequest,
  type ContestResult,
  type ProgramToAllow,
} from '../../shared/arena/contests'
import type { ArenaProgress } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import { GAME_IDS } from '../app/app-state.svelte'
import { call, on } from '../app/bridge'
import { announce, toast } from '../app/messages.svelte'
import { navigation } from '../app/navigation.svelte'
import { t } from '../locales'
import { ContestState, type PlayedOrRejected } from './contest/contest-state.svelte'
import { headlineOf } from './contest-text'
import { BotListState } from './workshop/bot-list-state.svelte'
import type { BotDocument } from './workshop/document.svelte'

/** Its bots are the simplest to write, so the Arena opens at it and lists it first. */
const FIRST_GAME: GameId = 'blackjack'
export const ARENA_GAMES = [FIRST_GAME, ...GAME_IDS.filter((game) => game !== FIRST_GAME)]

export interface ContestInProgress {
  game: GameId
  /** The bot that the workshop is trying, if this is a trial. */
  trialOf: BotRef | null
  /** Null while the entries are being checked. */
  progress: ArenaProgress | null
}

type Consent = 'run' | 'leave-out' | 'cancel'

/** The programs that a contest waits on, until the user answers. */
export interface ConsentQuestion {
  programs: ProgramToAllow[]
  /** False for a saved contest, which is played whole or not at all. */
  mayLeaveOut: boolean
  answer(consent: Consent): void
}

/** The Arena's state. It outlives the screen. */
class Arena {
  game = $state<GameId>(FIRST_GAME)
  view = $state<'workshop' | 'contest'>('workshop')
  /** One contest runs at a time. */
  running = $state.raw<ContestInProgress | null>(null)
  question = $state.raw<ConsentQuestion | null>(null)
  /** How far the report that is being written has got. */
  reportProgress = $state<number | null>(null)
  readonly botLists = recordOf(GAME_IDS, (game) => new BotListState(game))
  readonly contests = recordOf(GAME_IDS, (game) => new ContestState(game))
  /** For each bot, the text that the user has been warned they would lose by closing the window. */
  private readonly warnedTexts = new WeakMap<BotDocument, string>()

  get botList(): BotListState {
    return this.botLists[this.game]
  }

  get contest(): ContestState {
    return this.contests[this.game]
  }

  async play(request: ContestRequest): Promise<void> {
    const { game, botRefs, trial } = request
    await this.run({ game, trialOf: trial ? botRefs[0] : null }, async () => {
      // A contest reads the files, so pending edits must be saved first.
      const botList = this.botLists[game]
      await botList.flush()
      const unsaved = botList.documents.find(
        ({ saveError, name }) => saveError && botRefs.some(({ kind, id }) => kind === 'own' && id === name),
      )
      if (unsaved?.saveError) return void toast(t.workshop.saveError[unsaved.saveError](unsaved.name))
      return this.withConsent(
        () => call('arena:contest', request),
        () => call('arena:contest', { ...request, withoutNewPrograms: true }),
      )
    })
  }

  resume({ game, id }: ContestHeading): Promise<void> {
    return this.run({ game, trialOf: null }, () => this.withConsent(() => call('arena:resume', { id })))
  }

  rerun({ game, id }: ContestHeading, newSeed: boolean): Promise<void> {
    return this.run({ game, trialOf: null }, () =>
      this.withConsent(() => call('arena:rerun', { id, newSeed })),
    )
  }

  async writeReport({ id }: ContestHeading): Promise<void> {
    try {
      toast(t.common.savedTo(await call('arena:report', { id })))
    } finally {
      this.reportProgress = null
    }
  }

  /** Adds files, or the bots in folders, to the line-up. */
  async addEntries(from: 'folder' | 'files' | 'drop', dropped?: File[]): Promise<void> {
    const { game, contest } = this
    contest.setEntries(await call('arena:addEntries', { game, from }, dropped))
    this.view = 'contest'
    announce(t.arena.entriesAdded(contest.entries.length))
  }

  async edit(botRef: BotRef, line: number | null): Promise<void> {
    await this.botList.show(botRef, line ?? 1)
    this.view = 'workshop'
  }

  /** Updates every reference to a bot that has been renamed, deleted or restored. */
  applyMove(move: BotMove): void {
    this.botLists[move.game].applyMove(move)
    this.contests[move.game].applyMove(move)
    const { running } = this
    if (running?.game === move.game && running.trialOf) {
      this.running = { ...running, trialOf: withMovedId(running.trialOf, move) }
    }
  }

  /** Saves pending edits. If a save has failed, closing is cancelled until the user has been warned of each edit. */
  beforeClosing(event: BeforeUnloadEvent): void {
    const documents = Object.values(this.botLists).flatMap((botList) => botList.documents)
    const unsaved = documents.filter(({ dirty }) => dirty)
    for (const document of unsaved) void document.write()
    const failed = unsaved.filter(({ saveError }) => saveError)
    if (failed.length === 0) return

    // An edit whose first save is still under way is likely to fail as the others did.
    if (unsaved.every((document) => this.warnedTexts.get(document) === document.text)) {
      for (const document of unsaved) void document.discardEdit()
      return
    }
    event.preventDefault()
    for (const document of failed) this.warnedTexts.set(document, document.text)
    this.game = failed[0].game
    navigation.go('arena')
    void this.edit(failed[0].botRef, null)
    const bots = unsaved.map(({ name, game }) => ({ name, game: t.system.screens[game] }))
    toast(bots.length === 1 ? t.workshop.closeAgain : t.workshop.closeAgainSeveral(bots))
  }

  private async run(
    { game, trialOf }: Omit<ContestInProgress, 'progress'>,
    start: () => Promise<PlayedOrRejected | undefined>,
  ): Promise<void> {
    if (this.running) return
    this.running = { game, trialOf, progress: null }
    try {
      const result = await start()
      if (!result) return
      await this.contests[game].addResult(result, trialOf !== null)
      const headline = result.state === 'played' ? headlineOf(result.summary) : t.arena.didNotStart
      if (navigation.screen === 'arena' && this.game === game) announce(headline)
      else toast(t.arena.fromArena(headline))
    } finally {
      this.running = null
    }
  }

  /** Asks the user about any programs that `start` meets. Gives undefined if they cancel. */
  private async withConsent(
    start: () => Promise<ContestResult>,
    startWithoutThem?: () => Promise<ContestResult>,
  ): Promise<PlayedOrRejected | undefined> {
    const result = await start()
    if (result.state !== 'needs-consent') return result
    const { programs } = result
    const consent = await new Promise<Consent>((answer) => {
      this.question = { programs, mayLeaveOut: startWithoutThem !== undefined, answer }
    })
    this.question = null
    if (consent !== 'run')
      return consent === 'leave-out' && startWithoutThem ? this.withConsent(startWithoutThem) : undefined
    await call('arena:allowPrograms', { hashes: programs.map(({ hash }) => hash) })
    return this.withConsent(start, startWithoutThem)
  }
}

export const arena = new Arena()

on('arena:progress', (progress) => (arena.running &&= { ...arena.running, progress }))
on('arena:reportProgress', (fraction) => (arena.reportProgress = fraction))
on('arena:moved', (move) => arena.applyMove(move))
addEventListener('beforeunload', (event) => arena.beforeClosing(event))
