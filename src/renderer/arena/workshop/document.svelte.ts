import { withLineFeeds } from '../../../shared/arena/bot-files'
import type { BotRef } from '../../../shared/arena/contests'
import type { LoadError } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import type { FileFailure } from '../../../shared/platform/files'
import { Refusal } from '../../../shared/platform/refusal'
import { call } from '../../app/bridge'
import { toast } from '../../app/messages.svelte'
import { t } from '../../locales'

const SAVE_AFTER_MS = 300
const RETRY_MS = 3000

/** One bot's text in the editor, kept in sync with its file. It outlives the screen, so no edit is dropped. */
export class BotDocument {
  name = $state('')
  /** With plain line feeds, whatever the file has. */
  text = $state('')
  /** The version of the file that was last read or written. Empty until there is one. */
  version = $state('')
  /** Why the file cannot be read now. */
  readError = $state<FileFailure | null>(null)
  /** Why the last write failed. */
  saveError = $state<'unwritable' | 'too-large' | null>(null)
  /** The name of the file that another program changed during an edit. The edit was saved under a new name. */
  conflictedName = $state<string | null>(null)
  /** The last text that was checked, and why it does not load. */
  checked = $state.raw<{ text: string; error: LoadError | null } | null>(null)
  /** The text that the main process has accepted. Null if it must be sent one, whatever the file holds. */
  private savedText = $state<string | null>('')
  private writing: Promise<void> | null = null
  private timer?: number

  /** A sample comes with its text, and has no file. */
  constructor(
    readonly game: GameId,
    name: string,
    readonly sample?: string,
  ) {
    this.name = name
    this.text = this.savedText = withLineFeeds(sample ?? '')
  }

  get botRef(): BotRef {
    return { kind: this.sample === undefined ? 'own' : 'sample', id: this.name }
  }

  get dirty(): boolean {
    return this.text !== this.savedText
  }

  /** A file that has vanished keeps its last text on screen. */
  get hasText(): boolean {
    return (
      this.sample !== undefined ||
      (this.version !== '' && (this.dirty || (this.readError ?? 'missing') === 'missing'))
    )
  }

  edit(text: string): void {
    this.text = text
    if (!this.dirty) this.saveError = null
    this.saveIn(SAVE_AFTER_MS)
  }

  /** Resolves once all that was typed is on disk, or has failed to get there. */
  async flush(): Promise<void> {
    while (this.writing) await this.writing
    await this.write()
  }

  /** Sends the text at once, even if a write is under way: a closing page cannot wait. */
  write(): Promise<void> {
    clearTimeout(this.timer)
    if (!this.dirty) return Promise.resolve()
    return (this.writing = this.send().finally(() => (this.writing = null)))
  }

  /** Tells the main process that the user has given up the unsaved text, as the page closes. */
  discardEdit(): Promise<void> {
    return call('arena:discardEdit', { game: this.game, name: this.name })
  }

  /** Recreates the file after another program has removed it. */
  saveAgain(): Promise<void> {
    this.savedText = null
    return this.flush()
  }

  /** Loads a change made by another program. With an unsaved edit it does nothing: the save detects the conflict. */
  async refresh(): Promise<void> {
    if (this.sample !== undefined || this.dirty || this.writing) return
    const { game, name, version } = this
    const file = await call('arena:read', { game, name, version })
    if (this.dirty || this.version !== version || this.name !== name) return
    this.readError = file && !file.ok ? file.failure : null
    if (!file?.ok) return
    if (version) toast(t.workshop.reloaded(name))
    this.text = this.savedText = withLineFeeds(file.source)
    this.version = file.version
  }

  async check(): Promise<void> {
    const { game, name, text } = this
    if (this.saveError === 'too-large') return
    this.checked = { text, error: await call('arena:check', { game, name, source: text }) }
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(), ms)
  }

  private async send(): Promise<void> {
    const { game, name, text, version } = this
    try {
      const saved = await call('arena:save', { game, name, source: text, version })
      if (saved.name !== name) this.conflictedName = name
      this.name = saved.name
      this.version = saved.version
      this.savedText = text
      this.saveError = this.readError = null
    } catch (error) {
      const reason = error instanceof Refusal && error.code === 'malformed' ? 'too-large' : 'unwritable'
      if (reason !== this.saveError) toast(t.workshop.saveError[reason](name))
      this.saveError = reason
      if (reason === 'too-large') return
      // The main process keeps the refused text for exports, so even an undo to the file's text must be sent.
      this.savedText = null
      this.saveIn(RETRY_MS)
    }
  }
}
