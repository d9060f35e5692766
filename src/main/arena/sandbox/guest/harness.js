/* eslint-disable @typescript-eslint/explicit-function-return-type -- QuickJS is given this file as it is */

// Runs inside QuickJS before the bot does, and gives the host the functions by which it calls the bot.
;(function harness(setup, show) {
  const { parse } = JSON
  const { Promise } = globalThis
  const { answers, seed } = parse(setup)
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

  let bot
  let answer
  let thrown
  const keepError = (error) => (thrown = { error })

  /** Returns the index of the bot's answer among all the game's moves, −1, or THREW. */
  function ask(handler, argument) {
    try {
      answer = handler(parse(argument))
    } catch (error) {
      keepError(error)
      return THREW
    }
    // An async handler's rejection would otherwise go unreported.
    if (answer instanceof Promise) answer.catch(keepError)
    for (let index = 0; index < answers.length; index++) if (answers[index] === answer) return index
    return -1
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
    move: (state) => ask(bot.move, state),
    onResult: (result) => ask(bot.onResult, result),
    hasThrown: () => thrown !== undefined,
    showAnswer: () => show(answer),
    showError: () => show(thrown.error),
    showStack: () => `${thrown.error?.stack}`,
  }
})
