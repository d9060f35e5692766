import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { dialog } from 'electron'
import { expect, test, vi } from 'vitest'
import { FileDialogs } from '../../../src/main/platform/file-dialogs'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { settingsFormat } from '../../../src/main/settings/format'
import { portableSettings } from '../../../src/main/transfer/export-file'
import { scratchFolder } from '../../cli/parlour'

vi.mock('electron', () => ({
  default: {},
  app: { getPath: (name) => name },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}))

test('a dialog opens where the last one was answered, after a restart too, or else in Documents', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const [data, first, second] = [scratchFolder(), scratchFolder(), scratchFolder()]
  const settings = () => new StoredFile(data, settingsFormat('en'), () => {})
  async function openedAt(kind, path) {
    dialog[kind].mockResolvedValue({ canceled: !path, filePath: path, filePaths: [path] })
    const dialogs = new FileDialogs(null, settings())
    const answer = kind === 'showSaveDialog' ? dialogs.saveText('a.csv', '1') : dialogs.chooseFile(['js'])
    await (path ? answer : expect(answer).rejects.toMatchObject({ code: 'cancelled' }))
    return dialog[kind].mock.lastCall[1].defaultPath
  }

  expect(await openedAt('showSaveDialog', join(first, 'b.csv'))).toBe(join('documents', 'a.csv'))
  expect(await openedAt('showOpenDialog', null)).toBe(first)
  expect(await openedAt('showOpenDialog', join(second, 'bot.js'))).toBe(first)
  expect(await openedAt('showSaveDialog', null)).toBe(join(second, 'a.csv'))
  expect(portableSettings.parse(settings().data)).not.toHaveProperty('dialogFolder')
  rmSync(second, { recursive: true })
  expect(await openedAt('showOpenDialog', null)).toBe('documents')
})
