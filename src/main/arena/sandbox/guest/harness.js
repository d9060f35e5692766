/* eslint-disable @typescript-eslint/explicit-function-return-type, @typescript-eslint/no-unused-expressions -- QuickJS is given this file as it is */

// Runs inside QuickJS before the bot does, and gives the host the functions by which it calls the bot.
;(function harness(setup, show) {
  const { Promise } = globalThis
  const { answers, seed, maxWords } = JSON.parse(setup)
  const indexOfAnswer = answers.indexOf.bind(answers)
  const THREW = -2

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

  // The host writes each request here, as request-log.ts describes. Its first word names the function that builds it.
  const words = new Int32Array(maxWords)
  // With no prototype, so that no setter of the bot's gets hold of it.
  const defined = Object.setPrototypeOf([], null)

  let bot
  let answer
  let thrown
  const keepError = (error) => (thrown = { error })

  /** Returns the index of the bot's answer among all the game's moves, −1, or THREW. */
  function ask(handler) {
    const build = defined[words[0]]
    try {
      answer = handler(build(words, defined))
    } catch (error) {
      keepError(error)
      return THREW
    }
    // An async handler's rejection would otherwise go unreported.
    if (answer instanceof Promise) answer.catch(keepError)
    return indexOfAnswer(answer)
  }

  return {
    /** Takes the promise of the bot's module. */
    watch: (module) => void module.then(({ move, onResult }) => (bot = { move, onResult }), keepError),
    status() {
      if (thrown) return 'threw'
      if (!bot) return 'never-finishes'
      if (typeof bot.move !== 'function') return 'no-move'
      return typeof bot.onResult === 'function' ? 'with-onResult' : 'without-onResult'
    },
    buffer: words.buffer,
    define(values) {
      for (let index = 0; index < values.length; index++) defined[defined.length] = values[index]
    },
    move: () => ask(bot.move),
    onResult: () => ask(bot.onResult),
    hasThrown: () => thrown !== undefined,
    showAnswer: () => show(answer),
    showError: () => show(thrown.error),
    showStack: () => `${thrown.error?.stack}`,
  }
})
