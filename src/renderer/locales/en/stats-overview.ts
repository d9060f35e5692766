import type { Period } from '../../../shared/stats/periods'
import { counted, number, percent } from '../format'
import { within } from './stats'

const soFar = (period: Period): string => (period === 'all' ? 'so far' : within(period))

export const statsOverview = {
  welcome: 'Welcome! This page fills up as you play, and keeps every game.',
  playedIn: (period: Period, played: string) => `${played} ${within(period)}`,

  ratingOverTime: 'Rating over time, in a band that shows how uncertain it is',
  likelyRange: 'Give or take',
  noRatedGames: 'No rated game in this period.',
  ladderAhead: (name: string) => `The gods are waiting. ${name} is a good first opponent.`,
  tryNext: (name: string) => `Your rating is still settling: try ${name} next.`,

  calendar: 'Days played',
  calendarKeys: 'Days played. The arrow keys move between them',
  daysPlayed: (count: number, span: number) => `${number(count)} of the last ${counted(span, 'day', 'days')}`,
  day: (date: string, played: string, wins: number) =>
    `${date}: ${played}${wins > 0 ? ` · ${counted(wins, 'win', 'wins')}` : ''}`,
  pickDay: 'Pick a day to see its games.',
  noDays: 'Each day that you play lights up here.',
  fewer: 'Fewer games',
  more: 'More',

  puzzleStreak: 'Puzzle streak',
  bestStreak: (days: number) => `best: ${counted(days, 'day', 'days')}`,
  startStreak: 'start today',

  mistake: 'Your costliest habit',
  mistakeCost: (games: string, wins: number) =>
    `It was your worst choice in ${games}, and cost you about ${counted(wins, 'win', 'wins')} in all.`,
  practise: 'Practise it',
  noMistake: (period: Period) =>
    `No mistake has come up twice ${soFar(period)}. When one does, you can practise it from here.`,

  bests: 'Personal bests',
  bestKinds: {
    rating: { name: 'Highest rating', value: (rating: number) => number(Math.round(rating)) },
    level: { name: 'Highest god beaten', value: (level: number) => `Level ${level}` },
    streak: { name: 'Longest streak', value: (wins: number) => counted(wins, 'win', 'wins') },
    margin: { name: 'Widest win', value: (points: number) => counted(points, 'point', 'points') },
    accuracy: { name: 'Best accuracy', value: (accuracy: number) => percent(accuracy / 100) },
  },
  against: (name: string) => `Against ${name}`,
  bestsNote: 'From games without the coach or a head start. Each opens its game.',
  noBests: (period: Period) =>
    `None ${soFar(period)}. Bests are set in games without the coach or a head start.`,

  milestones: 'Milestones',
  milestonesNote: 'Games with the coach or a head start don’t count, nor do those that were given up.',
  reachedOf: (count: number, all: number) => `${count} of ${all}`,
  reached: 'Reached',
  notReached: 'Not reached yet',
  puzzleMilestone: (days: number) => ({
    name: counted(days, 'sunrise', 'sunrises'),
    goal: `Solve the daily puzzle ${counted(days, 'day', 'days')} in a row`,
  }),
}
