import { words } from './language'

export const t = words(
  { opponent: 'Opponent', wins: 'Wins', draws: 'Draws', losses: 'Losses', empty: 'No finished games yet.' },
  {
    opponent: 'Соперник',
    wins: 'Победы',
    draws: 'Ничьи',
    losses: 'Поражения',
    empty: 'Сыгранных партий пока нет.',
  },
)
