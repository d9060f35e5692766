import { counted, number } from '../format'

const sessions = (count: number): string => counted(count, 'session', 'sessions')

export const labSessions = {
  bankroll: 'Bankroll, credits',
  spins: 'Spins at most',
  sessions: 'Sessions',
  intro: 'A session plays until its spins are up, or it is bust: its balance is below the bet.',
  progress: (done: number, all: number) => `${number(done)} of ${sessions(all)}`,
  stoppedAt: (done: number) => `Stopped after ${sessions(done)}`,
  played: (done: number, time: string) => `Sampled from ${sessions(done)}, in ${time}`,
  finished: (bust: string, ahead: string) =>
    `The sessions are done: ${bust} went bust, and ${ahead} ended ahead.`,

  bust: 'Goes bust',
  ahead: 'Ends ahead',
  margin: (share: string) => `± ${share}, 95% sure`,
  inAll: 'in every session',
  inNone: 'in no session',
  medianLength: 'Median length',
  lastsToTheEnd: 'most last to the end',
  halfGoBust: 'half are bust by then',
  dryRun: 'Longest dry run',
  withNoWin: 'with no win (median)',

  fan: 'The balance, in credits',
  fanNote: (bankroll: string, bet: string) => `from ${bankroll}, at bet ${bet}`,
  spinsAxis: 'Spins',
  nineInTen: '9 in 10 sessions',
  half: 'Half of them',
  start: 'Bankroll',
  noRun: 'No sessions yet',
  sampling: 'Playing sessions…',

  spread: 'From session to session',
  spreadNote: 'The share of sessions with this much or less',
  percentiles: { p5: '5%', p25: '25%', p50: 'Median', p75: '75%', p95: '95%' },
  lengthRow: 'Length, in spins',
  dryRunRow: 'Longest dry run, in spins',
  balanceRow: 'Last balance, in credits',
}
