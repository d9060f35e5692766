import { createHash } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { scratchFile } from './cli/parlour'

export const programAt = (path) => ({
  name: basename(path),
  path,
  hash: createHash('sha256').update(readFileSync(path)).digest('hex'),
})

/** A program in a folder of its own, until the end of the test. */
export function program(name, source) {
  const path = scratchFile(name, source)
  chmodSync(path, 0o755)
  return programAt(path)
}

/** Each part is one line of Python. `top` is line 2, `move` line 7 and `result` line 9. */
export const python = ({ top = '', move = 'say("stand")', result = 'say("ok")' }, name = 'bot.py') =>
  program(
    name,
    `import json, os, signal, subprocess, sys, time; say = lambda text: print(text, flush=True); log = lambda *values: print(*values, file=sys.stderr); moves = 0
${top}
for line in sys.stdin:
    request = json.loads(line); state = request.get("state"); moves += state is not None
    if request["call"] == "start": start = request; say("ready")
    elif state:
        ${move}
    else:
        ${result}
`,
  )

/** Has a program, and a child that it starts, leave files that are named after their process ids. */
export const LEAVE_PIDS =
  'child = subprocess.Popen(["sleep", "600"]); [open(f"{pid}.pid", "w").close() for pid in (child.pid, os.getpid())]'

export const pidsOf = ({ path }) =>
  readdirSync(dirname(path))
    .filter((name) => name.endsWith('.pid'))
    .map((name) => parseInt(name))

/** On Linux. A zombie has ended, and only waits for its parent to notice. */
export function isRunning(pid) {
  try {
    return !/\) [ZX] /.test(readFileSync(join('/proc', String(pid), 'stat'), 'utf8'))
  } catch {
    return false
  }
}
