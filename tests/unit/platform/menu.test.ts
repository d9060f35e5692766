// The menu of Linux and Windows is driven in tests/e2e/native.spec.ts.
import { Menu } from 'electron'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setMenu } from '../../../src/main/platform/menu'
import { systemMessages } from '../../../src/main/platform/system-messages'

vi.mock('electron', () => ({ Menu: { buildFromTemplate: (items) => items, setApplicationMenu: vi.fn() } }))

test('macOS gets an app menu, and the roles that give it Cmd+H and Cmd+W', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  onTestFinished(() => platform.mockRestore())
  const show = vi.fn()
  setMenu(['duel'], systemMessages('ru'), show)

  const menus = Menu.setApplicationMenu.mock.lastCall[0]
  const items = ({ submenu }) => submenu.filter(({ label }) => label).map(({ role, label }) => role ?? label)
  expect(items(menus[0])).toEqual(['О программе', 'services', 'hide', 'hideOthers', 'unhide', 'quit'])
  expect([items(menus[1]), items(menus.at(-1))]).toEqual([['Дуэль', 'close'], ['Клавиши']])
  menus[0].submenu[0].click()
  expect(show).toHaveBeenCalledWith('about')
})
