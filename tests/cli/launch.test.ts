import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import { scripts } from '../../package.json'
import { asUser, expectUserError, FakeSystem } from './fake-system'
import { parlour } from './parlour'

const APT_COMMAND =
  'sudo apt-get update && sudo apt-get install libgtk-3-0 libnss3 libgbm1 libasound2 xvfb xauth'

test.each([
  [['slot'], "unknown command 'slot'"],
  [['slot', 'simulate', '--spins', '5'], "unknown command 'slot'"],
  [['cheat_code', '--fast'], "unknown option '--fast'"],
  [['slots', 'odds', 'extra'], 'too many arguments'],
])('parlour %j opens no window, and names the mistake', (args, complaint) => {
  expectUserError(parlour(args), complaint)
})

describe.runIf(process.platform === 'linux')('opening the app', () => {
  test('passes its arguments on, keeps the sandbox, and ends as Electron does', async () => {
    const system = new FakeSystem().withRuntime('echo "as Node: $ELECTRON_RUN_AS_NODE"; exit 3')
    const { status, stdout, stderr } = await system.run(['cheat_code', '--user-data-dir', 'data'], {
      env: { WAYLAND_DISPLAY: 'wayland-0', ELECTRON_RUN_AS_NODE: '1' },
    })
    expect({ status, stdout, stderr }).toEqual({ status: 3, stdout: 'as Node: \n', stderr: '' })
    expect(system.runsOf('electron')).toEqual([
      `${system.root} cheat_code --user-data-dir=${system.root}/data`,
    ])
  })

  test('drops the sandbox for root, and for whoever asks', async () => {
    const system = new FakeSystem().withRuntime()
    await system.run([], { user: asUser(0) })
    await system.run(['--no-sandbox'])
    expect(system.runsOf('electron')).toEqual(Array(2).fill(`${system.root} --no-sandbox`))
  })

  test.each(['INT', 'TERM', 'HUP'])('passes SIG%s on, and waits for the app to quit', async (signal) => {
    const app = `trap 'echo saved; exit 0' ${signal}; kill -${signal} $PPID; while kill -0 $PPID; do :; done`
    expect(await new FakeSystem().withRuntime(app).run()).toMatchObject({ status: 0, stdout: 'saved\n' })
  })

  test('says what to try when Chromium aborts', async () => {
    expectUserError(await new FakeSystem().withRuntime('kill -TRAP $$').run(), '--no-sandbox')
  })

  test('on a minimal system prints the one command, and runs nothing, even for root', async () => {
    const system = new FakeSystem().withRuntime().withoutGtk()
    expectUserError(await system.run([], { env: {} }), 'lacks libgtk-3.so.0, Xvfb', APT_COMMAND)
    system.program('path/apt-cache')
    expectUserError(
      await system.run([], { user: asUser(0) }),
      'lacks libgtk-3.so.0.',
      '  apt-get update && apt-get install libgtk-3-0 libnss3 libgbm1 libasound2t64\n',
    )
    expect([...system.runsOf('apt-get'), ...system.runsOf('electron')]).toEqual([])
  })
})

describe.runIf(process.platform === 'linux')('npm start', () => {
  const tsx = createRequire(import.meta.url).resolve('tsx')
  const node = scripts.start
    .split('&& node ')[1]
    .split(' ')
    .map((word) => (word === 'tsx' ? tsx : word))

  test('installs the packages for root, once, and passes its arguments on', async () => {
    const system = new FakeSystem().withRuntime().withoutGtk()
    const user = asUser(0)
    expectUserError(await system.run([], { node, user, env: {} }), 'Installing GTK', 'no display', 'xvfb-run')
    expect(await system.run(['cheat_code'], { node, user })).toMatchObject({ status: 0, stderr: '' })
    expect(system.runsOf('apt-get')).toEqual([
      'update',
      expect.stringMatching(/^install .*libgtk-3-0 .*xvfb/),
    ])
    expect(system.runsOf('electron')).toEqual([`${system.root} --no-sandbox cheat_code`])
  })

  test('gives the command to anyone else, and to root when installing fails', async () => {
    const system = new FakeSystem().withRuntime().withoutGtk('exit 100')
    expectUserError(await system.run([], { node, env: {} }), APT_COMMAND)
    expect(system.runsOf('apt-get')).toEqual([])
    expectUserError(await system.run([], { node, user: asUser(0) }), 'apt-get install libgtk-3-0')
  })
})
