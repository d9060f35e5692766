import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand, ScreenId } from '../../shared/app/screens'
import type { SystemMessages } from '../../shared/languages'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

export function setMenu(
  screens: readonly ScreenId[],
  messages: SystemMessages,
  show: (command: MenuCommand) => void,
): void {
  const { menu: labels, screens: names } = messages
  const screenItems = screens.map((screen, index): Item => ({
    label: names[screen],
    accelerator: `CmdOrCtrl+${index + 1}`,
    click: () => show(screen),
  }))
  const template: Item[] = [
    {
      label: labels.game,
      submenu: [...screenItems, { type: 'separator' }, { role: 'quit', label: labels.quit }],
    },
    { label: labels.edit, submenu: EDIT_ROLES.map((role) => ({ role, label: labels[role] })) },
    {
      label: labels.window,
      submenu: [
        { role: 'minimize', label: labels.minimize },
        { role: 'togglefullscreen', label: labels.fullScreen },
      ],
    },
    {
      label: labels.help,
      role: 'help',
      submenu: [
        { label: labels.keys, accelerator: 'F1', click: () => show('keys') },
        { label: labels.about, click: () => show('about') },
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
