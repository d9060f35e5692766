import { counted, fixed } from '../format'

const points = (count: number): string => counted(count, 'point', 'points')
const days = (count: number): string => counted(count, 'day', 'days')
const chances = (cost: number): string => `${fixed(cost, 1)} percentage points`

export const puzzles = {
  game: 'Game',
  kind: 'Kind of puzzle',
  kinds: { daily: 'Daily', rated: 'Rated', retry: 'Try again' },
  titles: { daily: 'Daily puzzle', rated: 'Rated puzzle', retry: 'From your own game' },
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard', veryHard: 'Very hard' },
  solved: 'Solved!',
  missed: 'Not this time',
  practice: 'Just for practice: only the first try counts.',
  byTheOdds: 'The odds decide, whichever card comes this time.',
  next: { daily: 'More puzzles', today: 'Today’s puzzle', rated: 'Next puzzle', retry: 'Pick another' },
  again: 'Start over',
  rules: 'Rules',
  chart: 'Chart',
  chartTitle: 'Strategy chart',
  chartWait: 'Working out the chart…',
  tryWorstAgain: 'Try the worst choice again',
  resetNote: 'A card game’s puzzle rating and streak go with it.',
  keys: { next: 'Next puzzle', again: 'Play it again' },

  streak: 'Streak',
  days,
  bestStreak: (count: number) => `Your best is ${days(count)} in a row.`,
  streakNote: 'Solve each day’s puzzle at the first try to build a streak.',
  dayResults: { solved: 'solved', missed: 'not solved', unplayed: 'not played' },

  rating: 'Your rating',
  ratingNote: 'The puzzles get harder as your rating grows.',
  ratingChange: (change: number) => `${change > 0 ? 'Up' : 'Down'} ${points(Math.abs(change))}.`,
  record: (solved: number, tried: number) =>
    `You have solved ${solved} of ${counted(tried, 'puzzle', 'puzzles')}.`,

  mistakes: {
    title: 'Would you play it differently?',
    note: 'These choices cost you the most in your latest games. Put one right, and it leaves the list.',
    searching: 'Looking through your latest games…',
    none: 'Nothing to put right',
    noneNote: 'When a choice costs you dearly in one of your games, it waits here for another try.',
    play: 'Play a game',
    cost: (cost: number) => `Cost ${chances(cost)}`,
  },

  duel: {
    task: 'Find the one card that wins whatever your opponent plays, and then see the win through. Whoever ends with fewer penalty points wins.',
    retryTask: (card: number) =>
      `You played your ${card} here. There may be no certain win, so any card that keeps your chances will do.`,
    situation: (attacking: boolean, lead: number) =>
      `You ${attacking ? 'attack' : 'defend'}, and ${
        lead === 0 ? 'the score is level' : `${lead > 0 ? 'lead' : 'trail'} by ${points(Math.abs(lead))}`
      }.`,
    oneWins: 'One card wins for certain.',
    keepWinning: 'Right so far: keep going!',
    findBetter: 'Find a better card.',
    anyAttack: 'The face-down card could be any of the cards above',
    refuting: 'That card lets the win slip. Watch how, or press any key to skip',
    ending: (lead: number): string =>
      lead === 0 ? 'Only a draw' : `You ${lead > 0 ? 'win' : 'lose'} by ${points(Math.abs(lead))}`,
    firstHand: 'Your hand at the start',
    lostHand: 'Your hand when the win slipped away',
    judgedHand: 'What each card was worth',
    tags: { wins: '✓ wins', failsTo: (card: number) => `fails to ${card}` },
    chancesLegend: 'Gold: how often strong play picks the card. Minus: the percentage points that it costs',
    you: 'You',
    onlyWinner: (card: number) => `Only the ${card} wins against every reply, and you saw it through.`,
    refuted: (card: number, name: string, reply: number, winners: string) =>
      `If ${name} meets your ${card} with the ${reply}, you cannot force a win. The ${winners} wins for certain.`,
    costsNothing: (card: number) => `Your ${card} is as good as any card here.`,
    costsLittle: (card: number, cost: number, best: string) =>
      `Your ${card} is close enough: it costs ${chances(cost)} of your chances. The ${best} is best.`,
    costsMuch: (card: number, cost: number, best: string) =>
      `Your ${card} costs ${chances(cost)} of your chances. The ${best} is best.`,
    mistake: {
      attack: (round: number, card: number) => `Round ${round}: you attacked with ${card}`,
      defence: (round: number, card: number) => `Round ${round}: you defended with ${card}`,
    },
  },

  blackjack: {
    task: 'It is a close call. Which move does better in the long run against Expert? A draw counts as half a win.',
    retryTask: 'You faced this in one of your rounds. Which move does better in the long run against Expert?',
    opponent: (name: string, drawn: number, stood: boolean) => {
      if (drawn === 0) return stood ? `${name} stood on two cards` : `${name} has not moved yet`
      return `${name} took ${counted(drawn, 'card', 'cards')}${stood ? ' and stood' : ', and may take more'}`
    },
    better: { hit: 'Hitting was the better move', stand: 'Standing was the better move' },
    mistake: { hit: 'You hit when standing was better', stand: 'You stood when hitting was better' },
    chartNote:
      'The chart knows only your total and their up card. In a close call, your exact cards and what your opponent has done can tip it the other way.',
  },
}
