import type { StrengthVerdict } from '../../../shared/arena/types'
import { counted, number } from '../format'

const games = (count: number): string => counted(count, 'game', 'games')

export const report = {
  leaks: 'Costliest habits',

  title: (game: string, kind: string) => `${game} · ${kind}`,
  kinds: { match: 'Match', tournament: 'Tournament' },
  facts: { date: 'Date', bots: 'Bots', games: 'Games played', seed: 'Seed' },
  unfinished: (finished: number, total: number) =>
    `This contest is not finished, so its results may change. Matches played to the end: ${number(finished)} of ${number(total)}.`,
  allPlayAll: 'Every bot meets every other.',
  fixedLength: (count: number) => `A match lasts ${games(count)}.`,
  untilClear: (margin: string) =>
    `A match goes on until it is clear who is stronger, or that the edge between the two is under ${margin}.`,
  fairDeals: 'Each deal is played twice with the seats exchanged, and every pair gets the same deals.',
  scoring:
    'A match is worth a point if it is won by more than luck would explain, or by forfeit. If it is too close to call, each bot gets a half.',

  rejected: 'Entries that did not load',
  identical: 'Identical sources',
  sameSourceAs: (names: string) => `It has the same source as ${names}.`,
  place: 'Place',
  meanEdgeNote: 'A bot’s edge here is the mean over its opponents. A name leads to that bot’s page.',
  crossNote: 'The row’s edge over the column, in percent.',
  crossLegend: {
    good: 'the row is stronger',
    bad: 'the row is weaker',
    even: 'too close to call',
    forfeit: 'won or lost by forfeit',
    unplayed: 'not played yet',
  },
  forfeitLetter: 'F',

  placeOf: (place: number, count: number) => `Place ${place} of ${count}`,
  points: (count: number) => counted(count, 'point', 'points'),
  builtIn: 'Built-in bot',
  toStandings: 'Back to the standings',
  matches: 'Its matches',
  opponent: 'Opponent',
  result: 'Result',
  results: {
    stronger: 'Stronger',
    weaker: 'Weaker',
    'too-close': 'Too close',
    'won-by-forfeit': 'Won by forfeit',
    'lost-by-forfeit': 'Forfeited',
    'both-forfeited': 'Both forfeited',
  } satisfies Record<StrengthVerdict, string>,
  level: 'Level',
  tally: 'Won / drawn / lost',
  noMatches: 'It has not played yet.',
  times: (count: number) => counted(count, 'time', 'times'),
  firstFault: (game: number, opponent: string) => `First in game ${number(game)} against ${opponent}:`,
  source: 'Source',
}
