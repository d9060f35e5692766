import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { OTHER_PLACES, type MenuCommand } from '../../shared/app/screens'
import { GAME_IDS } from '../../shared/games'
import type { Language } from '../../shared/languages'
import { systemMessages } from './system-messages'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

export function setMenu(language: Language, show: (command: MenuCommand) => void): void {
  const { menu: words, places: names } = systemMessages(language)
  const places = [...GAME_IDS, ...OTHER_PLACES].map((place, index): Item => ({
    label: names[place],
    accelerator: `CmdOrCtrl+${index + 1}`,
    click: () => show(place),
  }))
  const template: Item[] = [
    { label: words.game, submenu: [...places, { type: 'separator' }, { role: 'quit', label: words.quit }] },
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
