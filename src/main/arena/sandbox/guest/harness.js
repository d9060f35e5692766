/* eslint-disable @typescript-eslint/explicit-function-return-type -- QuickJS is given this file as it is */

// Runs inside QuickJS before the bot does. The bot can reach only the `console` and `Math.random` made here.
export function harness(setup, writeLog) {
  const { parse, stringify } = JSON
  const { Promise } = globalThis
  const { answers, seed, maxTextLength } = parse(setup)

  // The sfc32 generator. Asking the host for each number would cost ten times as much.
  let [a, b, c, counter] = seed
  Math.random = function random() {
    const word = (a + b + counter) | 0
    counter = (counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + word) | 0
    return (word >>> 0) / 2 ** 32
  }

  const clip = (text) => (text.length > maxTextLength ? `${text.slice(0, maxTextLength)}…` : text)
  const setsAndMapsAsArrays = (_key, value) =>
    value instanceof Map || value instanceof Set ? [...value] : value

  function show(value) {
    if (typeof value === 'bigint') return `${value}n`
    if (value instanceof Promise || value instanceof Error) return String(value)
    if (typeof value !== 'object' && typeof value !== 'string') return String(value)
    try {
      return stringify(value, setsAndMapsAsArrays)
    } catch {
      return Object.prototype.toString.call(value)
    }
  }

  let logHasSpace = true
  function log(...values) {
    if (!logHasSpace) return
    const texts = values.map((value) => (typeof value === 'string' ? value : show(value)))
    // The host would take a NUL for the end of the text.
    logHasSpace = writeLog(clip(texts.join(' ')).replaceAll('\0', '\\0'))
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log }

  let answer
  let rejection
  return {
    /** Returns the index of the bot's answer among all the game's moves, or −1. */
    ask(handler, argument) {
      answer = handler(parse(argument))
      if (answer instanceof Promise) answer.catch((error) => (rejection = { error }))
      for (let index = 0; index < answers.length; index++) if (answers[index] === answer) return index
      return -1
    },
    /** Rethrows an async handler's rejection, which would otherwise go unreported. */
    rethrow() {
      if (rejection) throw rejection.error
    },
    showAnswer: () => clip(show(answer)),
    showError: (error) => clip(show(error)),
    showStack: (error) => clip(String(error?.stack)),
  }
}
