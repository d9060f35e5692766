import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand, ScreenId } from '../../shared/app/screens'
import type { SystemMessages } from '../../shared/languages'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

export function setMenu(
  screens: readonly ScreenId[],
  messages: SystemMessages,
  show: (command: MenuCommand) => void,
): void {
  const { menu: words, screens: names } = messages
  const screenItems = screens.map((screen, index): Item => ({
    label: names[screen],
    accelerator: `CmdOrCtrl+${index + 1}`,
    click: () => show(screen),
  }))
  const template: Item[] = [
    {
      label: words.game,
      submenu: [...screenItems, { type: 'separator' }, { role: 'quit', label: words.quit }],
    },
    { label: words.edit, submenu: EDIT_ROLES.map((role) => ({ role, label: words[role] })) },
    {
      label: words.window,
      submenu: [
        { role: 'minimize', label: words.minimize },
        { role: 'togglefullscreen', label: words.fullScreen },
      ],
    },
    {
      label: words.help,
      role: 'help',
      submenu: [
        { label: words.keys, accelerator: 'F1', click: () => show('keys') },
        { label: words.about, click: () => show('about') },
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
