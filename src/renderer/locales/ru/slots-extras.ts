import type { Messages } from '../en'
import { counted, number } from '../format'

const spins = (count: number): string => counted(count, 'спин', 'спина', 'спинов')

export const slotsOutlook: Messages['slotsOutlook'] = {
  title: 'Надолго ли хватит баланса?',
  waiting: 'Играем несколько сотен вечеров, чтобы узнать…',
  failed: 'Сейчас это не удалось посчитать.',
  tooLow: 'На эту ставку баланса не хватает.',
  lasts: (balance, bet, count, time) =>
    `При ставке ${bet} баланса ${balance} обычно хватает примерно на ${spins(count)}: это ${time} по 20 спинов в минуту.`,
  outlasts: (balance, bet, count) =>
    `При ставке ${bet} баланса ${balance}, скорее всего, хватит больше чем на ${spins(count)}.`,
  unlucky: (count) => `В одном случае из 20 он кончается за ${spins(count)},`,
  lucky: (count) => `ещё в одном его хватает на ${number(count)} и больше.`,
}

export const slotsJumps: Messages['slotsJumps'] = {
  title: 'Перемотать до',
  labels: { feature: 'Перемотать до Hold & Win', grand: 'Перемотать до приза Гранд' },
  searching: 'Крутим вперёд…',
  skipped: (count) => (count === 0 ? 'Выпало на первом же спине.' : `Пропустили ${spins(count)}.`),
  tooRare: {
    feature: 'При этой ставке Hold & Win бывает реже раза на десять миллионов спинов.',
    grand: 'При этой ставке Гранд бывает реже раза на десять миллионов спинов.',
  },
}
