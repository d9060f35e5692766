import type { StrengthVerdict } from '../../../shared/arena/types'
import type { Tally } from '../../../shared/table/tally'
import { counted, number } from '../format'

type Verdicts = Record<StrengthVerdict, (name: string, opponent: string, games: number) => string>

const games = (count: number): string => counted(count, 'game', 'games')

export const arena = {
  view: 'View',
  views: { workshop: 'Workshop', contest: 'Contests' },
  taglines: {
    workshop: 'Write a bot, and find out how good it is.',
    contest: 'Any bots, all against all.',
  },
  game: 'Game',
  kinds: { own: 'Your bots', sample: 'Samples', builtIn: 'Built-in' },
  fromArena: (headline: string) => `Arena: ${headline}`,

  lineUp: 'Line-up',
  all: 'All',
  none: 'None',
  gamesEach: 'Games a match',
  seed: 'Seed',
  anySeed: 'random',
  tooFew: 'Choose at least two bots.',
  tooMany: (max: number) => `Choose ${max} bots at most.`,
  badGames: (max: number) => `Games must be a whole number from 1 to ${number(max)}.`,
  badSeed: 'A seed is a whole number of up to 15 digits, or nothing.',
  botsAndMatches: (bots: number, matches: number) => `${bots} bots, ${counted(matches, 'match', 'matches')}`,
  start: { match: 'Play the match', tournament: 'Play the tournament' },
  emptyTitle: 'Who is stronger?',
  emptyNotes: [
    'Tick two bots for a match, or more for a tournament in which everyone meets everyone.',
    'A verdict is given only when luck is an unlikely explanation. The same seed plays the same games again.',
  ],
  didNotStart: 'The contest did not start',
  didNotStartBecause: (reason: string) => `The contest did not start. ${reason}`,

  running: { match: 'The match is on', tournament: 'The tournament is on' },
  progress: 'Progress',
  runsInBackground: 'It goes on while you are elsewhere.',
  soFar: 'So far',

  results: 'Results',
  contests: { match: 'Match', tournament: 'Tournament' },
  gamesAndSeed: (count: number, seed: number) => `${games(count)} · seed ${seed}`,
  exports: { csv: 'Export CSV', standings: 'Standings CSV', matches: 'Matches CSV', json: 'Export JSON' },
  score: { wins: 'Won', draws: 'Drawn', losses: 'Lost' },
  tallySummary: ({ wins, draws, losses }: Tally) =>
    `${number(wins)} won, ${number(draws)} drawn, ${number(losses)} lost`,
  verdicts: {
    stronger: (name, opponent) => `${name} is stronger than ${opponent}`,
    weaker: (name, opponent) => `${name} is weaker than ${opponent}`,
    'too-close': (_name, _opponent, count) => `Too close to call after ${games(count)}`,
    'won-by-forfeit': (name, opponent) => `${name} wins: ${opponent} made too many faults`,
    'lost-by-forfeit': (name) => `${name} forfeits: too many faults`,
    'both-forfeited': () => 'Both forfeit: too many faults',
  } as Verdicts,
  level: (name: string, opponent: string) => `${name} and ${opponent} are level`,
  rejections: {
    'no-bot': 'There is no bot here. A bot is a .js, .ts, .py or .java file, or an executable.',
    'not-allowed': 'It is a program, and was not allowed to run.',
  },
  edge: 'Edge',
  interval: '95% interval',
  range: (low: string, high: string) => `${low} to ${high}`,
  shortRange: (low: string, high: string) => `${low}…${high}`,
  edgeValue: (edge: string) => `Edge ${edge}`,
  intervalValue: (range: string) => `95% interval: ${range}`,
  edgeWithInterval: (edge: string, range: string) => `Edge ${edge} · 95% interval: ${range}`,
  verdictWithInterval: (verdict: string, range: string) => `${verdict} (${range})`,
  edgeNote: 'The edge is wins minus losses, per game.',
  tooCloseNote: 'The interval includes zero. Four times the games would halve it.',
  forfeitNote: (count: number) => `The match ended after ${games(count)}, whatever the score.`,
  forfeit: 'forfeit',

  comesFirst: (name: string) => `${name} comes first`,
  sharedFirst: (count: number) => `${count} bots share first place`,
  beatAll: 'It beat every other bot, by more than luck would explain or by forfeit.',
  beatSome: (name: string, won: number, lost: number, close: number) =>
    `Matches of ${name}: ${won} clearly won, ${lost} clearly lost, ${close} too close to call.`,
  standings: 'Standings',
  standingsNote: 'A match won is a point, however narrowly. The edge is wins minus losses, per game.',
  bot: 'Bot',
  points: 'Points',
  crossTable: 'Cross table',
  crossNote:
    'The row’s edge over the column, and its 95% interval: ▲ stronger, ▼ weaker, ≈ too close to call. A cell opens its match.',
  showing: (from: number, to: number, total: number) => `${number(from)}–${number(to)} of ${number(total)}`,
  pages: { first: 'First page', previous: 'Previous page', next: 'Next page', last: 'Last page' },

  faults: 'Faults',
  faultCount: (count: number, allowed: number) => `${count} made, ${allowed} allowed`,
  faultsOf: (name: string, count: number) => `${name}: ${counted(count, 'fault', 'faults')}`,
  thinking: 'Thinking time',
  thinkingNote: (requests: number, mean: string, max: string) =>
    `${counted(requests, 'request', 'requests')}: ${mean} ms on average, ${max} ms at most.`,
  upToMs: 'Up to, ms',
  requests: 'Requests',
  log: 'Log',
  findInLog: 'Find in the log',
  emptyLog: 'Empty. What the bot passes to console.log appears here.',
  nothingFound: 'No line has that in it.',
  logFull: 'The log filled up, and later lines were dropped.',
  atStart: 'At the start',
  gameNumber: (game: string) => `Game ${game}`,
  replays: 'Replays',
  replaysNote: 'Every game with a fault, and a sample of the rest.',
  replayGame: (game: string) => `Replay game ${game}`,
  gameResults: { wins: 'Won', draws: 'Drew', losses: 'Lost' },
  withPoints: (result: string, mine: number, theirs: number) => `${result} ${mine}:${theirs}`,
  byFault: (result: string) => `${result} · fault`,
  decidedByFault: 'Decided by a fault',
  bothFaulted: 'Both bots faulted, so this game counts as a draw.',
  wonByFault: (winner: string, loser: string) => `${loser} faulted, so this game goes to ${winner}.`,
}
