// An export is one JSON text whose `games` may be longer than memory, so it is written and read in pieces.
import { JSONParser, TokenType } from '@streamparser/json'
import type { Profile } from '../../shared/players/profile-schema'
import { MAX_EXPORT_MB, type ImportProblem } from '../../shared/transfer/types'
import { historiesOf, isGame } from '../archive/history'
import type { PartFiles } from '../archive/part-files'
import type { LongTask } from '../platform/long-task'
import { failureOf, textChunks } from '../platform/text-file'

export const MAX_HEAD_BYTES = MAX_EXPORT_MB * 2 ** 20
/** The start of `games` and its first entry count towards the head when it is read. */
const SLACK_BYTES = 2 ** 17
/** An export nests less than half as deep. */
const MAX_DEPTH = 32
const CHUNK_LENGTH = 2 ** 16

/** Ends the reading of a file. */
export class ImportRefused extends Error {
  constructor(readonly problem: ImportProblem) {
    super(problem.reason)
  }
}

/** `head` is the JSON of all the rest. Each archived entry follows on a line, with its player and its game. */
export async function* exportChunks(
  head: string,
  profile: Profile,
  files: PartFiles,
  task: LongTask,
): AsyncIterable<string> {
  yield `${head.slice(0, -1)},"games":[`
  let separator = '\n'
  for (const { player, game, history } of historiesOf(profile)) {
    let lines = ''
    for (const entry of files.entries({ parts: history.parts, pending: [] })) {
      lines += separator + JSON.stringify({ player: player.id, game, ...entry })
      separator = ',\n'
      await task.advance(Number(isGame(entry)))
      if (lines.length < CHUNK_LENGTH) continue
      yield lines
      lines = ''
    }
    yield lines
  }
  yield '\n]}\n'
}

async function* checkedChunks(path: string): AsyncIterable<string> {
  try {
    yield* textChunks(path)
  } catch (error) {
    throw new ImportRefused({ reason: failureOf(error) })
  }
}

/** Hands over each of `games` in turn, and gives the JSON of all the rest. The task advances by bytes. */
export async function readExportStream(
  path: string,
  onGame: (game: unknown) => Promise<void>,
  task: LongTask,
): Promise<string> {
  const parser = new JSONParser({ paths: ['$', '$.games.*'] })
  const games: unknown[] = []
  let head: string | undefined
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) head = JSON.stringify(value)
    else if (Array.isArray(parent)) games.push(parent.pop())
  }
  let depth = 0
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++
    if (depth > MAX_DEPTH) throw new ImportRefused({ reason: 'foreign' })
  }
  let sinceLastGame = 0
  for await (const chunk of checkedChunks(path)) {
    const bytes = Buffer.from(chunk)
    sinceLastGame += bytes.length
    if (sinceLastGame > MAX_HEAD_BYTES + SLACK_BYTES) throw new ImportRefused({ reason: 'too-large' })
    try {
      parser.write(bytes)
    } catch (error) {
      throw error instanceof ImportRefused ? error : new ImportRefused({ reason: 'not-json' })
    }
    if (games.length > 0) sinceLastGame = 0
    for (const game of games.splice(0)) await onGame(game)
    await task.advance(bytes.length)
  }
  if (head === undefined) throw new ImportRefused({ reason: 'not-json' })
  return head
}
