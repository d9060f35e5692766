import { ARENA_LIMITS } from '../../../shared/arena/types'

const { requestMs, memoryMb, faults } = ARENA_LIMITS

export const arenaReference = {
  title: 'What a bot is told',
  onResult: 'Optional. Called after every game.',
  result: {
    outcome: '"win", "draw" or "loss".',
    points: 'Your hand’s total, or your penalty points.',
    opponentPoints: 'Their total, or their penalty points.',
    score: 'The match so far, with this game.',
    'score.wins': 'Games won.',
    'score.draws': 'Games drawn.',
    'score.losses': 'Games lost.',
  },
  limitsTitle: 'House rules',
  limits: [
    'Variables last for the match, so a bot can learn. It has Math.random and console.log, and no imports, files or timers.',
    `Thinking for over ${requestMs} ms, throwing, passing ${memoryMb} MB or answering illegally is a fault. It loses the game and restarts the bot.`,
    `More than ${faults} faults lose the match.`,
  ],
  programsTitle: 'Python or Java?',
  programsNote:
    'Save a starter and change it in any editor. To play it, add the file in Contests, or drop it there.',
  saveStarter: { python: 'Python starter…', java: 'Java starter…' },
}
