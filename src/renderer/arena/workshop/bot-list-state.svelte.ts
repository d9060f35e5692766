import { isDeletedId, type BotMove } from '../../../shared/arena/bot-files'
import type { BotRef } from '../../../shared/arena/contests'
import type { GameId } from '../../../shared/games'
import { call } from '../../app/bridge'
import { toast } from '../../app/messages.svelte'
import { t } from '../../locales'
import { BotDocument } from './document.svelte'

/** One game's bots, and the one that is open in the editor. */
export class BotListState {
  names = $state.raw<string[]>([])
  deleted = $state.raw<string[]>([])
  samples = $state.raw<BotDocument[]>([])
  /** Null until the list has loaded. */
  open = $state.raw<BotDocument | null>(null)
  /** A line for the editor to go to. The editor resets it to null. */
  requestedLine = $state<number | null>(null)
  /** The user's bots that have been opened. */
  documents = $state.raw<BotDocument[]>([])
  private starter = ''
  private loading?: Promise<void>

  constructor(readonly game: GameId) {}

  /** Rereads the folder, which other programs change too. */
  async refresh(): Promise<void> {
    await (this.loading ??= this.load())
    // Listing comes first, since it finds the new name of a file that has been renamed.
    await this.list()
    await this.open?.refresh()
  }

  async show({ kind, id }: BotRef, line: number | null = null): Promise<void> {
    void this.open?.flush()
    const known = kind === 'sample' ? this.samples : this.documents
    let document = known.find(({ name }) => name === id)
    if (!document) this.documents = [...this.documents, (document = new BotDocument(this.game, id))]
    await document.refresh()
    this.open = document
    this.requestedLine = line
  }

  async flush(): Promise<void> {
    await Promise.all(this.documents.map((document) => document.flush()))
  }

  /** A new bot begins as the starter, unless it is a copy. */
  async create(name: string, source = this.starterSample.text): Promise<void> {
    await this.listAndShow((await call('arena:create', { game: this.game, name, source })).name, 1)
  }

  async import(): Promise<void> {
    const imported = await call('arena:import', { game: this.game })
    if ('failure' in imported) toast(t.common.fileFailures[imported.failure])
    else await this.listAndShow(imported.name)
  }

  async rename(document: BotDocument, to: string): Promise<void> {
    await document.flush()
    await call('arena:rename', { game: this.game, name: document.name, to })
    await this.list()
  }

  /** An open bot takes its file's new name. One that is deleted keeps its name, for as long as it is on screen. */
  applyMove({ from, to }: BotMove): void {
    const document = this.documents.find(({ name }) => name === from)
    if (!document || isDeletedId(to)) return
    this.documents = this.documents.filter(({ name }) => name !== to)
    document.name = to
  }

  async remove(document: BotDocument): Promise<void> {
    await document.flush()
    await call('arena:remove', { game: this.game, name: document.name })
    // Text that could not be written stays open, as the only copy that there is.
    if (document.dirty) return
    this.documents = this.documents.filter((other) => other !== document)
    await this.showFirst()
  }

  async restore(name: string): Promise<void> {
    await this.listAndShow(await call('arena:restore', { game: this.game, name }))
  }

  private get starterSample(): BotDocument {
    return this.samples.find(({ name }) => name === this.starter) ?? this.samples[0]
  }

  private async load(): Promise<void> {
    const { samples, starter } = await call('arena:open', { game: this.game })
    this.starter = starter
    this.samples = Object.entries(samples).map(([name, text]) => new BotDocument(this.game, name, text))
    await this.showFirst()
  }

  private async showFirst(): Promise<void> {
    await this.list()
    await this.show(this.names.length > 0 ? { kind: 'own', id: this.names[0] } : this.starterSample.botRef)
  }

  private async listAndShow(name: string, line: number | null = null): Promise<void> {
    await this.list()
    await this.show({ kind: 'own', id: name }, line)
  }

  private async list(): Promise<void> {
    const { game } = this
    const [names, deleted] = await Promise.all([
      call('arena:bots', { game }),
      call('arena:deleted', { game }),
    ])
    if (names.join('/') !== this.names.join('/')) this.names = names
    if (deleted.join('/') !== this.deleted.join('/')) this.deleted = deleted
  }
}
