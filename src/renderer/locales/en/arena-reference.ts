import { ARENA_LIMITS } from '../../../shared/arena/types'

const { requestMs, memoryMb, faults } = ARENA_LIMITS

export const arenaReference = {
  title: 'What a bot is told',
  onResult: 'Optional. Called after every game.',
  result: {
    outcome: '"win", "draw" or "loss".',
    'points, opponentPoints': 'Hand totals, or penalty points.',
    score: '{ wins, draws, losses }, with this game.',
  },
  limitsTitle: 'House rules',
  limits: [
    'Variables last for the match, so a bot can learn. It has Math.random and console.log, and no imports, files or timers.',
    `Thinking for over ${requestMs} ms, throwing, passing ${memoryMb} MB or answering illegally is a fault. It loses the game and restarts the bot.`,
    `More than ${faults} faults lose the match.`,
  ],
}
