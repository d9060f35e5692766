import type { Messages } from '../en'
import { counted } from '../format'

const games = (count: number): string => counted(count, 'партия', 'партии', 'партий')

export const statsHistory: Messages['statsHistory'] = {
  count: (count, filtered) => (filtered ? `Найдено: ${games(count)}` : games(count)),
  totalsOnly: (count) =>
    `Ещё ${games(count)} есть только в итогах: записи не сохранила прежняя версия Parlour или их файл повреждён.`,
  export: { xlsx: 'Экспорт для Excel', csv: 'Экспорт в CSV' },
  exportNote: 'Сохраняет все партии, подходящие под фильтры',

  filters: 'Фильтры',
  game: 'Игра',
  result: 'Итог',
  anyGame: 'Все игры',
  anyOpponent: 'Все соперники',
  anyResult: 'Любой итог',
  dates: { from: 'С', to: 'По' },
  starred: 'Избранное',
  clear: 'Сбросить',
  noMatch: 'Таких партий нет',
  noMatchNotes: {
    dates: 'Первая дата позже второй.',
    starred: 'В избранном ничего не нашлось. Отметьте партию звёздочкой, и её легко будет найти.',
    other: 'Попробуйте выбрать другого соперника, итог или даты.',
  },
  showAll: 'Показать все партии',

  columns: {
    star: 'Избранное',
    when: 'Когда',
    game: 'Игра',
    opponent: 'Соперник',
    result: 'Итог',
    points: 'Счёт',
    accuracy: 'Точность',
    luck: 'Везение',
    open: 'Открыть',
  },
  loading: 'Загрузка…',
  coached: 'с тренером',
  endings: { you: 'вы сдались', they: 'соперник сдался', fault: 'сбой бота' },
  star: 'Добавить в избранное',
  unstar: 'Убрать из избранного',
  starAdded: 'Добавлено в избранное.',
  starRemoved: 'Убрано из избранного.',
  openGame: (action, opponent, when) => `${action}: ${opponent}, ${when}`,
  note: 'Ваши очки слева, в дуэли они штрафные. Везение — в победах.',
  keys: { open: 'открыть', star: 'в избранное' },
}
