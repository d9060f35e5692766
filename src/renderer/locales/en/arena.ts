import { ENTRY_LIMITS } from '../../../shared/arena/contests'
import type { StrengthVerdict } from '../../../shared/arena/types'
import type { Tally } from '../../../shared/table/tally'
import { counted, number, percent } from '../format'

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
  kinds: { entry: 'Added', own: 'Your bots', sample: 'Samples', builtIn: 'Built-in' },
  fromArena: (headline: string) => `Arena: ${headline}`,

  lineUp: 'Line-up',
  all: 'All',
  none: 'None',
  addFolder: 'Add folder…',
  addFiles: 'Add files…',
  clearEntries: 'Remove',
  entriesAdded: (count: number) => `${counted(count, 'entry', 'entries')} in the line-up`,
  dropHere: 'Drop to add them to the line-up',
  untilDecided: 'as needed',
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
    'Have a class? Drop its folder here. Each bot may be in JavaScript, TypeScript, Python or Java.',
    'A verdict is given only when luck is an unlikely explanation. The same seed plays the same games again.',
  ],
  didNotStart: 'The contest did not start',
  didNotStartBecause: (reason: string) => `The contest did not start. ${reason}`,

  consent: {
    title: (count: number): string => (count === 1 ? 'Run this program?' : `Run these ${count} programs?`),
    warning:
      'A program is not in a sandbox. It can read, change and send your files, like anything else that you run. Go on only if you trust whoever wrote it.',
    scope: 'Your answer holds for these files as they are now, until you close Parlour.',
    run: 'Yes, run',
    leaveOut: (count: number): string => (count === 1 ? 'Leave it out' : 'Leave them out'),
  },

  checking: 'Checking the entries',
  running: { match: 'The match is on', tournament: 'The tournament is on' },
  progress: 'Progress',
  timeLeft: (seconds: number): string => {
    if (seconds < 90) return `About ${Math.ceil(seconds)} s left.`
    const minutes = Math.round(seconds / 60)
    return minutes < 90 ? `About ${minutes} min left.` : `About ${number(Math.round(minutes / 60))} h left.`
  },
  stop: 'Stop',
  runsInBackground: 'It goes on while you are elsewhere. Stop keeps the games so far.',
  soFar: 'So far',

  saved: 'Saved contests',
  allContests: 'All contests',
  tournamentOf: (bots: number) => `A tournament of ${bots} bots`,
  versus: (name: string, opponent: string) => `${name} v ${opponent}`,
  stoppedAfter: (finished: number, total: number): string =>
    total === 1 ? 'Stopped early' : `Stopped after ${number(finished)} of ${number(total)} matches`,
  resumeNote: 'Finished matches are kept. One that was cut short starts again.',
  resume: 'Resume',
  notSaved:
    'This contest could not be saved. Is the disk full or read-only? Export it before you close Parlour.',
  runAgain: 'Run again',
  runAgainNote:
    'The entries play as they were saved. The same seed repeats this result, and a new one checks it on other games.',
  sameSeed: 'Same seed',
  newSeed: 'New seed',
  delete: 'Delete',
  deleteContest: (title: string, date: string) => `Delete ${title}, ${date}`,
  deleteTitle: 'Delete this contest?',
  deleteNote: 'Its results, logs and copies of the entries go for good. The bots’ own files stay.',

  results: 'Results',
  gamesAndSeed: (count: number, seed: number) => `${games(count)} · seed ${seed}`,
  fairDeals: 'fair deals',
  saveReport: 'Report…',
  cancelReport: (done: string) => `Cancel the report (${done})`,
  pricingHabits: 'Going through its games…',
  noHabits: 'It has played no game to judge it by.',
  habitsFailed: 'Its games could not be read.',
  export: 'Export',
  exportNote: 'CSV opens in a spreadsheet. JSON has the logs and thinking times too.',
  exports: { csv: 'CSV', standings: 'Standings CSV', matches: 'Matches CSV', json: 'JSON' },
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
    'huge-program': `The program is over ${ENTRY_LIMITS.executableBytes / 2 ** 20} MB.`,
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
  levelNote: (margin: number) => `Neither leads by as much as ${percent(margin, 1)} a game.`,
  forfeitNote: (count: number) => `The match ended after ${games(count)}, whatever the score.`,
  forfeit: 'forfeit',

  comesFirst: (name: string) => `${name} comes first`,
  sharedFirst: (count: number) => `${count} bots share first place`,
  beatAll: 'It beat every other bot, by more than luck would explain or by forfeit.',
  noWinnerYet: 'No winner yet',
  unevenSoFar: 'This is the table so far. Not everyone has met, so the places may change.',
  pointsOutOf: (points: number, matches: number) => `${number(points)} of ${number(matches)}`,
  rejectedBelow: (count: number) =>
    `${counted(count, 'entry', 'entries')} did not play. The reasons are under the standings.`,
  stillRunning: 'Being played now',
  beatSome: (name: string, won: number, lost: number, close: number) =>
    `Matches of ${name}: ${won} clearly won, ${lost} clearly lost, ${close} level or too close to call.`,
  standings: 'Standings',
  standingsNote:
    'A clear win is a point, and a match that luck could explain is half. The edge is wins minus losses per game, averaged over opponents. A name opens that bot’s page.',
  identical: 'Identical sources',
  identicalTo: (names: string) => `Its source is identical to that of ${names}.`,
  didNotPlay: 'Did not play',
  placeOf: (name: string, place: number, total: number) => `${name}: place ${place} of ${total}`,
  pointsAndEdge: (points: number, edge: string) => `${counted(points, 'point', 'points')} · edge ${edge}`,
  itsMatches: 'Its matches',
  source: 'The code that played',
  bot: 'Bot',
  points: 'Points',
  crossTable: 'Cross table',
  crossNote:
    'The row’s edge over the column, and its 95% interval: ▲ stronger, ▼ weaker, = level, ≈ too close to call. A cell opens its match.',
  showing: (from: number, to: number, total: number) => `${number(from)}–${number(to)} of ${number(total)}`,
  pages: { first: 'First page', previous: 'Previous page', next: 'Next page', last: 'Last page' },

  faults: 'Faults',
  faultCount: (count: number, allowed: number) => `${count} made, ${allowed} allowed`,
  times: (count: number): string => (count === 1 ? 'Once' : `${number(count)} times`),
  faultsInAll: (count: number) => `${number(count)} in all its matches`,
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
  anyGame: (last: string) => `Any game, 1 to ${last}`,
  replay: 'Replay',
  notRecorded: 'That game came after the match’s record of moves was full.',
  replaysNote: 'Or one of these: every game with a fault, and a sample of the rest.',
  replayGame: (game: string) => `Replay game ${game}`,
  gameResults: { wins: 'Won', draws: 'Drew', losses: 'Lost' },
  withPoints: (result: string, mine: number, theirs: number) => `${result} ${mine}:${theirs}`,
  byFault: (result: string) => `${result} · fault`,
  decidedByFault: 'Decided by a fault',
  bothFaulted: 'Both bots faulted, so this game counts as a draw.',
  wonByFault: (winner: string, loser: string) => `${loser} faulted, so this game goes to ${winner}.`,
}
