// A copy of the built command line on a fake system, where each program is a shell script that logs its calls.
import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from 'vitest'
import { peerDependencies } from '../../package.json'
import { scratchFolder } from './parlour'

const ROOT = join(import.meta.dirname, '../..')
const VERSION = peerDependencies.electron
const PARTS = [
  'bin',
  'out/main',
  'package.json',
  'scripts',
  'src/main/cli',
  'src/main/platform/escape-controls.ts',
  ...['index.js', 'install.js', 'package.json'].map((name) => `node_modules/electron/${name}`),
]
export const SUM = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
/** An archive like one of Electron's releases, whose executable prints `pinned`. */
export const RELEASE = readFileSync(join(ROOT, 'tests/fixtures/electron-release.zip'))

export const asUser = (uid) => `process.getuid = () => ${uid}`

export class FakeSystem {
  readonly root = scratchFolder()
  readonly electron = join(this.root, 'node_modules/electron')

  constructor() {
    for (const part of PARTS) {
      cpSync(join(ROOT, part), join(this.root, part), { recursive: true })
    }
    for (const name of ['@electron', '@electron-internal']) {
      symlinkSync(join(ROOT, 'node_modules', name), join(this.root, 'node_modules', name))
    }
    const sum = createHash('sha256').update(RELEASE).digest('hex')
    const checksums = { [`electron-v${VERSION}-linux-${process.arch}.zip`]: sum }
    this.write('node_modules/electron/checksums.json', JSON.stringify(checksums))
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
    this.write('node_modules/electron/dist/version', VERSION)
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
    this.program('conda/usr/pgadmin4/bin/pgadmin4', 'echo stand-in')
    this.write('conda/usr/pgadmin4/bin/version', '41.1.0')
    this.write('conda/usr/pgadmin4/bin/resources/app/main.js', '')
    symlinkSync('nowhere', join(this.root, 'conda/usr/pgadmin4/bin/dangling.so'))
    const found = JSON.stringify({ result: { pkgs: [{ sha256, url: 'file:///the-build' }] } })
    this.program(
      'path/micromamba',
      `if [ "$1" = search ]; then echo '${found}'; else cp -a conda "$4"; cp "$6" list; fi`,
    )
    return this
  }

  /** `node` is what Node is given before the arguments. The promise also has the process, as `child`. */
  run(args = [], { user = asUser(1000), env = { DISPLAY: ':0' }, node = ['bin/parlour.js'] } = {}) {
    this.write('user.cjs', user)
    const options = {
      cwd: this.root,
      // A mirror that is no URL keeps a download from leaving the machine, unless the test gives its own.
      env: { PATH: join(this.root, 'path'), HOME: this.root, ELECTRON_MIRROR: 'nowhere/', ...env },
    }
    let child
    const outcome = new Promise((resolve) => {
      child = execFile(
        process.execPath,
        ['--require', './user.cjs', ...node, ...args],
        options,
        (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
      )
    })
    return Object.assign(outcome, { child })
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

export function expectUserError({ status, stdout, stderr }, ...phrases) {
  for (const phrase of phrases) expect(stderr).toContain(phrase)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
}
