import {
  spawn,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process'
import { once } from 'node:events'

export const IS_WINDOWS = process.platform === 'win32'

/** A session of its own, or on Windows a hidden console of its own, so that Ctrl+C and Ctrl+Z do not reach it. */
export const OUT_OF_SIGHT = { detached: !IS_WINDOWS, windowsHide: true }

const GUARD_OPTIONS: SpawnOptions = { ...OUT_OF_SIGHT, stdio: ['pipe', 'ignore', 'ignore'] }

/**
 * A terminated thread and a killed process run no code, but their pipes close. So a guard waits for the end of its
 * input, and then kills the program with its children.
 */
function spawnGuard(pid: number): ChildProcess {
  return IS_WINDOWS
    ? spawn(`set /p line= & taskkill /f /t /pid ${pid}`, { ...GUARD_OPTIONS, shell: true })
    : spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${pid}`], GUARD_OPTIONS)
}

/** A process with all that it starts. They end together, and with this thread at the latest. */
export class ProcessGroup {
  /** Settles once the program and its guard have gone. */
  readonly ended: Promise<unknown>
  private isKilled = false

  private constructor(
    readonly leader: ChildProcessWithoutNullStreams,
    readonly pid: number,
    private readonly guard: ChildProcess,
  ) {
    leader.once('exit', () => {
      this.kill()
      // From now on the number may be given to another process.
      guard.kill('SIGKILL')
    })
    this.ended = Promise.allSettled([once(leader, 'exit'), once(guard, 'exit')])
  }

  /** Throws if either process cannot be started. */
  static async start(file: string, args: string[], options: SpawnOptionsWithoutStdio): Promise<ProcessGroup> {
    const leader = spawn(file, args, { ...options, ...OUT_OF_SIGHT })
    if (leader.pid === undefined) throw (await once(leader, 'error'))[0]
    try {
      const guard = spawnGuard(leader.pid)
      if (guard.pid === undefined) throw (await once(guard, 'error'))[0]
      return new ProcessGroup(leader, leader.pid, guard)
    } catch (error) {
      leader.kill('SIGKILL')
      throw error
    }
  }

  kill(): void {
    if (this.isKilled) return
    this.isKilled = true
    if (IS_WINDOWS) return void this.guard.stdin?.destroy()
    try {
      process.kill(-this.pid, 'SIGKILL')
    } catch {
      // The whole group has ended already.
    }
  }
}
