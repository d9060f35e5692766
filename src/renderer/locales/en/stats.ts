import { PERIOD_DAYS, type Period } from '../../../shared/stats/periods'
import { OUTCOMES, type Tally } from '../../../shared/table/tally'
import { counted, number } from '../format'

const letters = { wins: 'W', draws: 'D', losses: 'L' }
const currentStreak = (streak: number): string =>
  streak > 0 ? counted(streak, 'win', 'wins') : streak < 0 ? counted(-streak, 'loss', 'losses') : '—'
const longest = (wins: number, losses: number): string =>
  `Longest: ${number(wins)} won, ${number(losses)} lost`

export const within = (period: Period): string =>
  period === 'all' ? 'in all' : `in the last ${PERIOD_DAYS[period]} days`

export const stats = {
  section: 'Section',
  overview: 'Overview',
  history: 'History',
  data: 'Players and data',
  nothingYet: {
    slots: 'No spins yet',
    history: 'No finished games yet',
  },
  promise: {
    slots: 'Spin the reels, and this page will show your balance, your biggest wins and your own RTP.',
    history: 'Every duel and round that you finish is kept here, to replay and review.',
  },
  play: 'Play',
  waiting: 'Counting your games…',
  period: 'Period',
  periods: { week: 'Week', month: 'Month', year: 'Year', all: 'All time' },
  nothingIn: (period: Period) => `Nothing played ${within(period)}`,
  before: (played: string) => `Your ${played} from before then can be seen under a longer period.`,
  showAllTime: 'Show all time',
  whatCounts: 'Watching bots and practice never count. Resigning is a loss; closing the app is not.',
  scope: 'Which games',
  scopes: { all: 'All', unaided: 'Without the coach', coached: 'With the coach' },
  outcomes: { wins: 'Wins', draws: 'Draws', losses: 'Losses' },
  outcome: { wins: 'Win', draws: 'Draw', losses: 'Loss' },
  letters,
  tally: (tally: Tally) =>
    OUTCOMES.map((outcome) => `${letters[outcome]}\u00a0${number(tally[outcome])}`).join(' · '),
  score: 'Score',
  scoreNote: 'A draw counts half',
  streak: 'Streak',
  currentStreak,
  longest,
  margin: 'Average margin',
  accuracy: 'Accuracy',
  opponents: 'Against each opponent',
  opponent: 'Opponent',
  hotseat: 'Head to head',
  bothLevels: (bot: string, level: string) => `${bot} and ${level.toLowerCase()}`,
  others: 'Earlier opponents',
  matches: 'Matches',
  noMatches: 'No match has been finished yet.',
  matchStreaks: (current: number, wins: number, losses: number) =>
    `Streak: ${currentStreak(current)} · ${longest(wins, losses)} · With the coach or without`,
  form: 'Form',
  latest: 'Latest results, oldest first',
  latestList: (outcomes: string[]) => `Latest results, oldest first: ${outcomes.join(', ')}`,
  axisValue: (title: string, count: number) => `${title}: ${number(count)}`,
  accuracyOverTime: 'Accuracy over time',
  averagedOver: (games: string) => `Averaged over ${games} at a time`,
  trendNeeds: (games: string, missing: number) => `A trend takes ${games}: ${missing} more to go.`,
  firstMove: 'Who moved first',
  firstMoved: 'You moved',
  seats: { first: 'First', second: 'Second' },
  nonePlayedOut: 'Nothing has been played out yet.',
  unlucky: 'Was I unlucky?',
  reviewing: 'Your games are waiting for their review.',
  reviewed: (done: number, all: number) => `${number(done)} of ${number(all)} reviewed`,
  tooEarly: 'Too early to say.',
  verdictNeeds: (games: string, missing: number) =>
    `Telling luck from skill takes ${games}: ${missing} more to go.`,
  verdicts: {
    even: 'No. Luck has evened out.',
    unlucky: 'A little.',
    lucky: 'No, a little lucky.',
    veryUnlucky: 'Yes, you were.',
    veryLucky: 'No, you were very lucky.',
  },
  luckTotal: (wins: string, gained: boolean, games: string) =>
    `Over ${games}, luck ${gained ? 'gave' : 'cost'} you ${wins} wins.`,
  usual: (wins: string) => `Chance alone usually stays within ±${wins}.`,
  causes: { yours: 'Your mistakes', theirs: 'Their mistakes', conceded: 'Games given up' },
  aboveEven: 'Wins above an even score',
  actual: 'Your results',
  withoutLuck: 'Without luck',
}
