/* eslint-disable @typescript-eslint/explicit-function-return-type, @typescript-eslint/no-unused-expressions -- QuickJS is given this file as it is */

// Runs inside QuickJS before the bot does. It makes `console`, and returns the function that shows a value as text.
;(function installConsole(writeLog, maxTextLength) {
  const { stringify } = JSON
  const { Promise } = globalThis
  const clip = (text) => (text.length > maxTextLength ? `${text.slice(0, maxTextLength)}…` : text)

  /** Like JSON, but true to NaN, undefined and the like. It stops where the text would be clipped anyway. */
  function format(root) {
    let text = ''
    const ancestors = []

    function addList(open, items, addItem, close) {
      let separator = ''
      text += open
      for (const item of items) {
        if (text.length > maxTextLength) return
        text += separator
        separator = ','
        addItem(item)
      }
      text += close
    }

    function add(given) {
      const value = given instanceof Object && typeof given.toJSON === 'function' ? given.toJSON() : given
      if (typeof value === 'string') text += stringify(clip(value))
      else if (typeof value === 'bigint') text += `${value}n`
      else if (typeof value !== 'object' || value === null) text += String(value)
      else if (value instanceof Promise || value instanceof Error || value instanceof RegExp)
        text += String(value)
      else if (ancestors.includes(value)) text += '[circular]'
      else {
        ancestors.push(value)
        if (isList(value)) addList('[', value, add, ']')
        else addList('{', Object.keys(value), (key) => ((text += `${stringify(key)}:`), add(value[key])), '}')
        ancestors.pop()
      }
    }

    add(root)
    return text
  }

  function isList(value) {
    const isTypedArray = ArrayBuffer.isView(value) && Symbol.iterator in value
    return Array.isArray(value) || value instanceof Map || value instanceof Set || isTypedArray
  }

  function show(value) {
    try {
      return clip(format(value))
    } catch {
      return Object.prototype.toString.call(value)
    }
  }

  let logHasSpace = true
  let indent = ''
  function log(...values) {
    if (!logHasSpace) return
    const texts = values.map((value) => (typeof value === 'string' ? value : show(value)))
    logHasSpace = writeLog(clip(indent + texts.join(' ')).replaceAll('\0', '\\0'))
  }

  function group(...label) {
    if (label.length > 0) log(...label)
    indent = clip(`${indent}  `)
  }

  const counts = new Map()
  const timers = new Map()
  function timeLog(label = 'default', ...values) {
    if (timers.has(label))
      log(`${label}: ${(performance.now() - timers.get(label)).toFixed(3)} ms`, ...values)
    else log(`There is no timer called ${label}`)
  }
  const nothing = () => {}

  globalThis.console = {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dirxml: log,
    dir: (value) => log(value),
    table: (rows) => log(rows),
    trace: (...values) => log('Trace:', ...values),
    assert: (condition, ...values) =>
      void (condition || log(values.length > 0 ? 'Assertion failed:' : 'Assertion failed', ...values)),
    count: (label = 'default') =>
      log(`${label}:`, counts.set(label, (counts.get(label) ?? 0) + 1).get(label)),
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeLog,
    timeEnd: (label = 'default') => void (timeLog(label), timers.delete(label)),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    clear: nothing,
    profile: nothing,
    profileEnd: nothing,
    timeStamp: nothing,
  }
  return show
})
