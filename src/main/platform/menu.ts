import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand, ScreenId } from '../../shared/app/screens'
import type { SystemMessages } from '../../shared/languages'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const
const SEPARATOR: Item = { type: 'separator' }

/** macOS gives the first menu the app's name, and has Cmd+H only through its role. */
function macAppMenu(labels: SystemMessages['menu'], about: Item, quit: Item): Item {
  const hiding = (['hide', 'hideOthers', 'unhide'] as const).map((role) => ({ role, label: labels[role] }))
  const services: Item = { role: 'services', label: labels.services }
  return { label: 'Parlour', submenu: [about, SEPARATOR, services, SEPARATOR, ...hiding, SEPARATOR, quit] }
}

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
  const onMac = process.platform === 'darwin'
  const about: Item = { label: labels.about, click: () => show('about') }
  const quit: Item = { role: 'quit', label: labels.quit }
  const close: Item = { role: 'close', label: labels.close }
  const template: Item[] = [
    ...(onMac ? [macAppMenu(labels, about, quit)] : []),
    { label: labels.game, submenu: [...screenItems, SEPARATOR, onMac ? close : quit] },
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
        ...(onMac ? [] : [about]),
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
