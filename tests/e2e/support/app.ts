import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { runtimePath } from '../../../src/main/cli/launch/runtime'
import { isRoot } from '../../../src/main/cli/launch/system'
import { FORMAT_VERSION } from '../../../src/main/platform/storage/format'
import { storedGames } from '../../stored-games'

export const ROOT = join(import.meta.dirname, '../../..')

/** Settings that keep tests quick and quiet. */
const TEST_SETTINGS = { language: 'en', speed: 'instant', muted: true, welcomed: true }
/** For a new profile: Easy takes the place of Match me, since a test can know its cards. */
const AGAINST_EASY = { sharedPreferences: { duel: { bot: 'easy' } } }

const SPAWNED_FOR_MS = 5000

/**
 * Node's inspector interrupts whatever the main process is running, and loses the answer if garbage is collected
 * before that goes on. So each evaluation waits for a turn of its own.
 */
function evaluateBetweenTasks(electron) {
  const evaluate = electron.evaluate.bind(electron)
  electron.evaluate = (run, arg) =>
    evaluate(new Function('...args', `return new Promise(setImmediate).then(() => (${run})(...args))`), arg)
}

/** The real app, on a data folder of its own that lasts across restarts. */
export class App {
  /** Uncaught errors of the page, and failures of the main process. */
  readonly errors: string[] = []
  electron: ElectronApplication
  page: Page
  private child?: ChildProcess

  constructor(readonly folder = mkdtempSync(join(tmpdir(), 'parlour-data-'))) {}

  get running() {
    return this.child?.exitCode === null && this.child.signalCode === null
  }

  /** `settings` are for a new folder; null leaves it empty, as on a first run. */
  async launch({ settings = {}, args = [] } = {}) {
    const opponent = existsSync(this.path('profile')) ? {} : AGAINST_EASY
    if (settings && !existsSync(this.path('settings')))
      this.write('settings', { ...TEST_SETTINGS, ...opponent, ...settings })
    this.electron = await _electron.launch({
      executablePath: runtimePath(),
      args: [ROOT, `--user-data-dir=${this.folder}`, ...args],
    })
    evaluateBetweenTasks(this.electron)
    this.child = this.electron.process()
    this.electron.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    this.page = await this.electron.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.getByRole('navigation').waitFor()
    await this.electron.evaluate(() => {
      for (const event of ['uncaughtException', 'unhandledRejection'])
        process.on(event, (error) => console.error(error))
    })
    return this.page
  }

  /** Starts the app with no driver, so that it can be killed before it has a window. Settles when it has gone, or after a while. */
  spawn() {
    const args = [ROOT, `--user-data-dir=${this.folder}`, ...(isRoot() ? ['--no-sandbox'] : [])]
    this.child = spawn(runtimePath(), args, { stdio: 'ignore', detached: true })
    return Promise.race([once(this.child, 'exit'), sleep(SPAWNED_FOR_MS, null, { ref: false })])
  }

  async quit() {
    if (!this.running) return
    await this.answerQuestions('quit')
    await this.electron.close()
  }

  /** SIGKILL, for the main process or for its whole group: the app gets no chance to tidy up. */
  async kill({ group = false } = {}) {
    const { child } = this
    process.kill(group && process.platform !== 'win32' ? -child.pid : child.pid, 'SIGKILL')
    await once(child, 'exit')
  }

  /** Does something that ends the app, and gives its exit code and signal. */
  async exitAfter(action) {
    const exit = once(this.child, 'exit')
    // The app may be gone before it answers.
    await Promise.resolve(action()).catch(() => {})
    return exit
  }

  /** No timeout that the main process sets from now on fires, so no retry or deadline can pass a test. */
  stopTimeouts() {
    return this.electron.evaluate(() => {
      const { setTimeout } = globalThis
      globalThis.setTimeout = () => setTimeout(() => {})
    })
  }

  async restart() {
    await this.kill()
    return this.launch()
  }

  async dispose() {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  /** Calls the main process as the page would, and gives the whole reply. */
  call(name, input?) {
    return this.page.evaluate(([name, input]) => window.parlour.call(name, input), [name, input])
  }

  async resize(width, height) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )
    await this.page.waitForFunction((expected) => innerWidth === expected, width)
  }

  /** Has the system's open and save dialogs answer with this path, and its file manager stay shut. */
  answerDialogs(path) {
    return this.electron.evaluate(({ dialog, shell }, path) => {
      shell.openPath = async () => ''
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  /** Has the system's message boxes answer with 'stay' or 'quit'. */
  answerQuestions(answer) {
    return this.electron.evaluate(({ dialog }, answer) => {
      globalThis.questions ??= []
      dialog.showMessageBox = async (_window, { message }) => {
        globalThis.questions.push(message)
        return { response: ['stay', 'quit'].indexOf(answer) }
      }
    }, answer)
  }

  /** What those message boxes have asked. */
  questions() {
    return this.electron.evaluate(() => globalThis.questions)
  }

  path(name) {
    return join(this.folder, `${name}.json`)
  }

  read(name) {
    return JSON.parse(readFileSync(this.path(name), 'utf8')).data
  }

  /** The first player's finished games, oldest first. */
  games() {
    return storedGames(this.folder, this.read('profile'))
  }

  write(name, data) {
    writeFileSync(this.path(name), JSON.stringify({ version: FORMAT_VERSION, data }))
  }
}
