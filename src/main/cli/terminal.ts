import { writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { escapeControls } from '../platform/escape-controls'

/** A user's mistake, or something missing on their computer. It is printed in a line or two, with no stack trace. */
export class UserError extends Error {}

const WRITE_FAILURES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file would pass its size limit',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder, not a file',
}

export function writeFailure(target: string, error: unknown): UserError {
  const { code = '', message } = error as NodeJS.ErrnoException
  return new UserError(`cannot write ${escapeControls(target)}: ${WRITE_FAILURES[code] ?? message}`)
}

/** Escapes every control character but line feeds. JSON that is escaped this way parses to the same value. */
export function escapeLines(text: string): string {
  return text.split('\n').map(escapeControls).join('\n')
}

export function fail({ message }: UserError): void {
  process.stderr.write(`error: ${escapeLines(message)}\n`)
  process.exitCode = 1
}

/** A pipe or a terminal reports a failed write later, as an event. A closed pipe (EPIPE) is not an error. */
export function handleStreamErrors(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(writeFailure('the output', error))
  })
  // There is nowhere left to report this one.
  process.stderr.on('error', () => {})
}

/** All of standard output goes through here. */
export function write(text: string): void {
  const { fd } = process.stdout
  if (process.stdout instanceof Socket) return void process.stdout.write(text)
  try {
    // Node's own stream for a file drops what a short write leaves over, and reports nothing.
    writeFileSync(fd, text)
  } catch (error) {
    throw writeFailure('the output', error)
  }
}

export function printLines(text: string): void {
  write(`${escapeLines(text)}\n`)
}

/** Prints a command's result: as JSON under `--json`, and otherwise in words. */
export function print<T>(options: { json?: boolean }, result: T, describe: (result: T) => string): void {
  printLines(options.json ? JSON.stringify(result, null, 2) : describe(result))
}
