// Runs a copy of the built command line on a fake system, where each program is a shell script that logs its calls.
import { execFileSync, spawnSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parlour, scratchFolder } from './parlour'

const ROOT = join(import.meta.dirname, '../..')
const SUM = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const APT_COMMAND =
  'sudo apt-get update && sudo apt-get install libgtk-3-0 libnss3 libgbm1 libasound2 xvfb xauth'

const asUser = (uid) => `process.getuid = () => ${uid}`

class FakeSystem {
  readonly root = scratchFolder()
  readonly electron = join(this.root, 'node_modules/electron')

  constructor() {
    for (const part of ['bin', 'out/main', 'package.json']) {
      cpSync(join(ROOT, part), join(this.root, part), { recursive: true })
    }
    this.write('node_modules/electron/index.js', '')
    this.write('node_modules/electron/package.json', '{}')
    this.write('node_modules/electron/install.js', 'throw new TypeError("fetch failed")')
    this.write('calls.log', '')
    this.program('path/ldd')
    for (const name of ['cp', 'find']) {
      const real = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim()
      symlinkSync(real, join(this.root, 'path', name))
    }
  }

  write(path, text) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true })
    writeFileSync(join(this.root, path), text, { mode: 0o755 })
  }

  program(path, body = '') {
    this.write(path, `#!/bin/sh\necho "\${0##*/} $*" >> calls.log\n${body}\n`)
  }

  withRuntime(body?) {
    this.program('node_modules/electron/dist/electron', body)
    this.write('node_modules/electron/path.txt', 'electron')
    return this
  }

  /** It lacks GTK and Xvfb until `apt-get install` has run `install`. */
  withoutGtk(install = ': > installed; cp path/ldd path/Xvfb') {
    this.program('path/ldd', '[ -e installed ] || printf "\\tlibgtk-3.so.0 => not found\\n"')
    this.program('path/apt-get', `if [ "$1" = install ]; then ${install}; fi`)
    return this
  }

  withMicromamba(sha256 = SUM) {
    this.program('conda/usr/pgadmin4/bin/pgadmin4')
    this.write('conda/usr/pgadmin4/bin/resources/app/main.js', '')
    symlinkSync('nowhere', join(this.root, 'conda/usr/pgadmin4/bin/dangling.so'))
    const found = JSON.stringify({ result: { pkgs: [{ sha256, url: 'file:///the-build' }] } })
    this.program(
      'path/micromamba',
      `if [ "$1" = search ]; then echo '${found}'; else cp -a conda "$4"; cp "$6" list; fi`,
    )
    return this
  }

  run(args = [], { user = asUser(1000), env = { DISPLAY: ':0' } } = {}) {
    this.write('user.cjs', user)
    return spawnSync(process.execPath, ['--require', './user.cjs', 'bin/parlour.js', ...args], {
      cwd: this.root,
      env: { PATH: join(this.root, 'path'), ...env },
      encoding: 'utf8',
    })
  }

  read(name) {
    return readFileSync(join(this.root, name), 'utf8')
  }

  /** The arguments of each run of a program. */
  runsOf(program) {
    const lines = this.read('calls.log').split('\n')
    return lines
      .filter((line) => line.startsWith(`${program} `))
      .map((line) => line.slice(program.length + 1))
  }
}

function expectUserError({ status, stdout, stderr }, ...phrases) {
  for (const phrase of phrases) expect(stderr).toContain(phrase)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
}

test.each([
  [['slot'], "unknown command 'slot'"],
  [['slot', 'simulate', '--spins', '5'], "unknown command 'slot'"],
  [['cheat_code', '--fast'], "unknown option '--fast'"],
  [['slots', 'odds', 'extra'], 'too many arguments'],
])('parlour %j opens no window, and names the mistake', (args, complaint) => {
  expectUserError(parlour(args), complaint)
})

describe.runIf(process.platform === 'linux')('opening the app', () => {
  test('passes its arguments on, keeps the sandbox, and ends as Electron does', () => {
    const system = new FakeSystem().withRuntime('echo "as Node: $ELECTRON_RUN_AS_NODE"; exit 3')
    const { status, stdout, stderr } = system.run(['cheat_code', '--user-data-dir', 'data'], {
      env: { WAYLAND_DISPLAY: 'wayland-0', ELECTRON_RUN_AS_NODE: '1' },
    })
    expect({ status, stdout, stderr }).toEqual({ status: 3, stdout: 'as Node: \n', stderr: '' })
    expect(system.runsOf('electron')).toEqual([
      `${system.root} cheat_code --user-data-dir=${system.root}/data`,
    ])
  })

  test('drops the sandbox for root, and for whoever asks', () => {
    const system = new FakeSystem().withRuntime()
    system.run([], { user: asUser(0) })
    system.run(['--no-sandbox'])
    expect(system.runsOf('electron')).toEqual(Array(2).fill(`${system.root} --no-sandbox`))
  })

  test.each(['INT', 'TERM', 'HUP'])('passes SIG%s on, and waits for the app to quit', (signal) => {
    const app = `trap 'echo saved; exit 0' ${signal}; kill -${signal} $PPID; while kill -0 $PPID; do :; done`
    expect(new FakeSystem().withRuntime(app).run()).toMatchObject({ status: 0, stdout: 'saved\n' })
  })

  test('says what to try when Chromium aborts', () => {
    expectUserError(new FakeSystem().withRuntime('kill -TRAP $$').run(), '--no-sandbox')
  })

  test('tells a user of a minimal system the one command, and runs nothing', () => {
    const system = new FakeSystem().withRuntime().withoutGtk()
    expectUserError(system.run([], { env: {} }), 'lacks libgtk-3.so.0, Xvfb', APT_COMMAND)
    system.program('path/apt-cache')
    expectUserError(system.run(), 'lacks libgtk-3.so.0.', 'libasound2t64')
    expect([...system.runsOf('apt-get'), ...system.runsOf('electron')]).toEqual([])
  })

  test('installs the packages for root, once', () => {
    const system = new FakeSystem().withRuntime().withoutGtk()
    expectUserError(system.run([], { user: asUser(0), env: {} }), 'Installing GTK', 'no display', 'xvfb-run')
    expect(system.run([], { user: asUser(0) })).toMatchObject({ status: 0, stderr: '' })
    expect(system.runsOf('apt-get')).toEqual([
      'update',
      expect.stringMatching(/^install .*libgtk-3-0 .*xvfb/),
    ])
  })

  test('tells root the command too, when installing fails', () => {
    expectUserError(
      new FakeSystem()
        .withRuntime()
        .withoutGtk('exit 100')
        .run([], { user: asUser(0) }),
      APT_COMMAND,
    )
  })
})

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('getting a runtime', () => {
  test('prefers the pinned download', () => {
    const system = new FakeSystem().withMicromamba()
    system.program('release/dist/electron')
    system.write('release/path.txt', 'electron')
    system.write(
      'node_modules/electron/install.js',
      'require("fs").cpSync("release", __dirname, { recursive: true })',
    )
    expect(system.run()).toMatchObject({ status: 0, stderr: 'Downloading Electron. This happens once.\n' })
    expect(system.runsOf('electron')).toHaveLength(1)
    expect(system.runsOf('micromamba')).toEqual([])
  })

  test('falls back on the stand-in, says so and why, and does it once', () => {
    const system = new FakeSystem().withMicromamba()
    const { status, stderr } = system.run()
    expect(stderr).toMatch(/TypeError: fetch failed[^]*Electron 41\.1\.0 from conda-forge/)
    expect(status).toBe(0)
    expect(system.read('list')).toBe(`@EXPLICIT\nfile:///the-build#${SUM}\n`)
    expect(readdirSync(join(system.electron, 'dist'), { recursive: true })).toEqual(['electron', 'resources'])

    expect(system.run()).toMatchObject({ status: 0, stderr: '' })
    expect(system.runsOf('electron')).toHaveLength(2)
  })

  test('takes no other build than the one whose checksum it knows', () => {
    const system = new FakeSystem().withMicromamba('0'.repeat(64))
    expectUserError(system.run(), 'does not offer the expected build')
    expect(existsSync(join(system.electron, 'path.txt'))).toBe(false)
  })

  test('says what to do when neither works', () => {
    const system = new FakeSystem()
    expectUserError(system.run(), 'micromamba is not installed', 'ELECTRON_MIRROR')
    system.program('path/micromamba', 'echo "no channel answers" >&2; exit 1')
    expectUserError(system.run(), 'no channel answers', 'ELECTRON_MIRROR')
  })

  test('says what to do when only root may write to the install', () => {
    const system = new FakeSystem()
    chmodSync(system.root, 0o755)
    chmodSync(system.electron, 0o555)
    const outcome = system.run([], { user: 'if (process.getuid() === 0) process.setuid(65534)' })
    chmodSync(system.electron, 0o755)
    expectUserError(outcome, `sudo node "${system.electron}/install.js"`)
  })
})
