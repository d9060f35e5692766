import { clearLine, cursorTo } from 'node:readline'

/** A mistake of the user's, or a lack on their machine. It is told in a line or two, with no stack trace. */
export class UserError extends Error {}

/** Users' text stays text: control characters, which could drive the terminal, are shown as escapes. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}

/** Prints a command's result: as JSON under `--json`, and otherwise in words. */
export function print<T>(options: { json?: boolean }, result: T, describe: (result: T) => string): void {
  console.log(options.json ? JSON.stringify(result, null, 2) : describe(result))
}

/** Runs `work` under a progress bar, which shows only on a terminal and leaves nothing behind. */
export async function withProgress<T>(
  label: string,
  work: (show: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process
  if (!stderr.isTTY) return work(() => {})
  const draw = (text: string): void => {
    cursorTo(stderr, 0)
    stderr.write(text)
    clearLine(stderr, 1)
  }
  let shown = -1
  try {
    return await work((fraction) => {
      const percent = Math.floor(fraction * 100)
      if (percent !== shown) draw(`${label} ${'█'.repeat(percent / 4).padEnd(25, '░')} ${percent}%`)
      shown = percent
    })
  } finally {
    draw('')
  }
}
