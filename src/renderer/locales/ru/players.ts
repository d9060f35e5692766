import type { Messages } from '../en'

export const players: Messages['players'] = {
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
    'История, статистика, кошелёк и начатые партии игрока тоже исчезнут. Перед этим в папке данных сохранится резервная копия.',
  removedPlayer: (name) => `${name} (игрок удалён)`,
  deletedBot: (name) => `${name} (удалён)`,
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
}
