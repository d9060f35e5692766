import { words } from './language'

export const t = words(
  {
    players: 'Players',
    whoIsPlaying: 'Who is playing?',
    switchFrom: (name: string) => `Playing as ${name}. Switch player`,
    playing: 'playing',
    add: 'Add a player',
    edit: 'Edit',
    editOf: (name: string) => `Edit ${name}`,
    remove: 'Remove',
    removeOf: (name: string) => `Remove ${name}`,
    removeWarning:
      'Their statistics, wallet and unfinished games go too. A backup is kept first, in the data folder.',
    name: 'Name',
    face: 'Portrait',
    badName: 'A name needs at least one visible character.',
    faces: {
      pharaoh: 'Pharaoh',
      queen: 'Queen',
      horus: 'Falcon',
      cobra: 'Cobra',
      mummy: 'Mummy',
      scarab: 'Scarab',
    },
  },
  {
    players: 'Игроки',
    whoIsPlaying: 'Кто играет?',
    switchFrom: (name) => `Играет ${name}. Сменить игрока`,
    playing: 'играет',
    add: 'Добавить игрока',
    edit: 'Изменить',
    editOf: (name) => `Изменить: ${name}`,
    remove: 'Удалить',
    removeOf: (name) => `Удалить: ${name}`,
    removeWarning:
      'Статистика, кошелёк и начатые партии игрока тоже исчезнут. Перед этим в папке данных сохранится резервная копия.',
    name: 'Имя',
    face: 'Портрет',
    badName: 'В имени нужен хотя бы один видимый символ.',
    faces: {
      pharaoh: 'Фараон',
      queen: 'Царица',
      horus: 'Сокол',
      cobra: 'Кобра',
      mummy: 'Мумия',
      scarab: 'Скарабей',
    },
  },
)
