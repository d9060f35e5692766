import type { analysisCalls } from '../../../shared/contract/analysis'
import type { Handlers } from '../../../shared/contract/call'
import { tells } from '../../games/duel/tells'
import { Coach } from '../../play/coach'
import { forgetHabits } from '../../play/habits'
import { activePlayer } from '../../play/players'
import type { House } from '../house'

export function analysisHandlers({ tables, tableThread, profile }: House): Handlers<typeof analysisCalls> {
  const coach = new Coach(tables, tableThread)
  return {
    'coach:duel': ({ seat, ...at }) => coach.adviseDuel(at, seat),
    'coach:blackjack': ({ seat, ...at }) => coach.adviseBlackjack(at, seat),
    'coach:chances': ({ seat, ...at }) => coach.duelChances(at, seat),
    'coach:warm': () => tableThread.call('warmBlackjackCoach', undefined),
    'review:duel': ({ transcript, seats, seat }) => coach.reviewDuel(transcript, seats, seat),
    'review:blackjack': ({ transcript, seat }) => coach.reviewBlackjack(transcript, seat),
    'tells:read': () => {
      const habits = activePlayer(profile.data).habits.duel
      return habits?.duels ? tells(habits) : null
    },
    'tells:forget': () => profile.change((data) => forgetHabits(data, activePlayer(data))),
  }
}
