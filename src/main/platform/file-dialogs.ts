import { access } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { Refusal } from '../../shared/platform/refusal'
import type { StoredFile } from './storage/stored-file'
import { writeFileSafelyAsync } from './storage/write-file'

type Text = string | Uint8Array | Iterable<string>

function filter(extensions: string[]): FileFilter {
  return { name: extensions.map((extension) => `*.${extension}`).join(', '), extensions }
}

/** The system's file dialogs. The page never names a path; the user does. Closing one is a `cancelled` refusal. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: Pick<StoredFile<{ dialogFolder?: string }>, 'data' | 'change'>,
  ) {}

  async chooseFile(extensions: string[]): Promise<string> {
    return (await this.choose(['openFile'], extensions))[0]
  }

  chooseFiles(extensions: string[]): Promise<string[]> {
    return this.choose(['openFile', 'multiSelections'], extensions)
  }

  chooseFolders(): Promise<string[]> {
    return this.choose(['openDirectory', 'multiSelections'])
  }

  /** Gives the path that was written. A text that takes time to make can be a function, which is called once there is a path. */
  async saveText(suggestedName: string, text: Text | (() => Promise<Text>)): Promise<string> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(await this.lastFolder(), suggestedName),
      filters: [filter([extname(suggestedName).slice(1)])],
      properties: ['showOverwriteConfirmation'],
    })
    if (canceled) throw new Refusal('cancelled')
    this.rememberFolderOf(filePath)
    const made = typeof text === 'function' ? await text() : text
    await writeFileSafelyAsync(filePath, made).catch(() => Promise.reject(new Refusal('not-saved')))
    return filePath
  }

  private async choose(
    properties: OpenDialogOptions['properties'],
    extensions?: string[],
  ): Promise<string[]> {
    const filters = extensions && [filter(extensions), filter(['*'])]
    const defaultPath = await this.lastFolder()
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath,
      filters,
      properties,
    })
    if (canceled) throw new Refusal('cancelled')
    this.rememberFolderOf(filePaths[0])
    return filePaths
  }

  /** Left to itself, Electron opens every dialog in Downloads. */
  private lastFolder(): Promise<string> {
    const { dialogFolder = '' } = this.settings.data
    return access(dialogFolder).then(
      () => dialogFolder,
      () => app.getPath('documents'),
    )
  }

  private rememberFolderOf(path: string): void {
    this.settings.change((data) => (data.dialogFolder = dirname(path)))
  }
}
