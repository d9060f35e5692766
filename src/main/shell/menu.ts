import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Language } from '../../shared/personas'
import { PLACE_NAMES, PLACES, type MenuCommand } from '../../shared/places'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

// The page cannot draw the native menu, so the main process chooses its words.
const en = {
  game: 'Game',
  quit: 'Quit Parlour',
  edit: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select all',
  window: 'Window',
  minimize: 'Minimise',
  fullScreen: 'Full screen',
  help: 'Help',
  keys: 'Keys',
  about: 'About Parlour',
}

const ru: typeof en = {
  game: 'Игра',
  quit: 'Выйти из Parlour',
  edit: 'Правка',
  undo: 'Отменить',
  redo: 'Повторить',
  cut: 'Вырезать',
  copy: 'Копировать',
  paste: 'Вставить',
  selectAll: 'Выделить всё',
  window: 'Окно',
  minimize: 'Свернуть',
  fullScreen: 'Во весь экран',
  help: 'Справка',
  keys: 'Клавиши',
  about: 'О программе',
}

export function setMenu(language: Language, show: (command: MenuCommand) => void): void {
  const words = { en, ru }[language]
  const places = PLACES.map((place, index): Item => ({
    label: PLACE_NAMES[place][language],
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
