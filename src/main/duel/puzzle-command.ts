import { InvalidArgumentError, type Command } from 'commander'
import { isDate } from '../../shared/platform/dates'
import { gradeOf, type PuzzleGrade } from '../../shared/puzzles/types'
import { other } from '../../shared/table/seats'
import { alignColumns } from '../cli/columns'
import { jsonOption } from '../cli/options'
import { print } from '../cli/terminal'
import { today } from '../platform/today'
import { readResource } from '../resources'
import { dailyPuzzle } from '../table/engine/daily-puzzle'
import { replay } from '../table/engine/rules'
import { duelPuzzles } from './engine/puzzles'
import { safestCard } from './engine/puzzles/certainty'
import { roundStateOf } from './engine/round-states'
import { duel } from './engine/rules'

interface PuzzleOptions {
  date?: string
  answer?: boolean
  json?: boolean
}

const GRADE_NAMES: Record<PuzzleGrade, string> = {
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  veryHard: 'very hard',
}

export function addPuzzleCommand(parent: Command): void {
  parent
    .command('puzzle')
    .description('give the daily puzzle, in which exactly one card wins for certain')
    .option('--date <YYYY-MM-DD>', 'the day (default: today)', parseDate)
    .option('--answer', 'name the winning card, as the JSON always does')
    .addOption(jsonOption())
    .action(puzzle)
}

function parseDate(text: string): string {
  if (isDate(text)) return text
  throw new InvalidArgumentError('It must be a real date, written as YYYY-MM-DD, such as 2027-03-14.')
}

function puzzle({ date = today(), answer, json }: PuzzleOptions): void {
  const { transcript, seat, difficulty } = dailyPuzzle(duelPuzzles, date, readResource)
  const state = replay(duel, transcript)
  const roundState = roundStateOf(state, seat)
  const result = {
    hand: roundState.mine,
    opponentHand: roundState.theirs,
    role: roundState.attacking ? 'attack' : 'defend',
    penalty: state.penalties[seat],
    opponentPenalty: state.penalties[other(seat)],
    answer: safestCard(roundState),
  }
  print({ json }, result, ({ hand, opponentHand, role, penalty, opponentPenalty }) => {
    const rows = [
      ['', 'Cards', 'Penalty points'],
      ['You', hand.join(' '), `${penalty}`],
      ['Opponent', opponentHand.join(' '), `${opponentPenalty}`],
    ]
    return [
      `The puzzle for ${date} (${GRADE_NAMES[gradeOf(difficulty)]})`,
      alignColumns(rows, { leftColumn: 0 }).join('\n'),
      `You ${role}, and ${describeLead(roundState.lead)}. One card wins for certain.`,
      answer ? `The answer is the ${result.answer}.` : 'Add --answer to see which.',
    ].join('\n\n')
  })
}

function describeLead(lead: number): string {
  if (lead === 0) return 'the score is level'
  return `${lead > 0 ? 'lead' : 'trail'} by ${Math.abs(lead)} ${Math.abs(lead) === 1 ? 'point' : 'points'}`
}
