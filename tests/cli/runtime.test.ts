// The launcher fetches Electron with the real downloader and installer, from mirrors and proxies on loopback.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { expectUserError, FakeSystem, RELEASE, SUM } from './fake-system'
import { AS_TERMINAL } from './parlour'

const PINNED = { status: 0, stdout: 'pinned\n' }
const STAND_IN = { status: 0, stdout: 'stand-in\n' }
const serveRelease = (_request, response) => response.end(RELEASE)

async function addressOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

async function mirror(answer) {
  return { DISPLAY: ':0', ELECTRON_MIRROR: `http://${await addressOf(createServer(answer))}/` }
}

const brokenMirror = () => mirror((_request, response) => response.writeHead(503).end())

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('getting a runtime', () => {
  test('prefers the pinned release, shows its progress, and downloads it once', async () => {
    const system = new FakeSystem().withMicromamba()
    const responses = []
    const env = await mirror((_request, response) => {
      responses.push(response.writeHead(200, { 'content-length': RELEASE.length }))
      response.write(RELEASE.subarray(0, 100))
    })
    const running = system.run([], { env, node: [...AS_TERMINAL, 'bin/parlour.js'] })
    const part = `░ ${Math.floor((100 / RELEASE.length) * 100)}%`
    running.child.stderr.on('data', (text) => text.includes(part) && responses[0].end(RELEASE.subarray(100)))
    expect(await running).toMatchObject({
      ...PINNED,
      stderr: expect.stringContaining('Downloading Electron'),
    })
    expect(await system.run([], { env })).toEqual({ ...PINNED, stderr: '' })
    expect([responses.length, system.runsOf('micromamba')]).toEqual([1, []])
  })

  test('goes through HTTPS_PROXY', async () => {
    const system = new FakeSystem()
    const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=mirror -addext subjectAltName=IP:127.0.0.1'
    execFileSync('openssl', `${request} -keyout key -out cert`.split(' '), {
      cwd: system.root,
      stdio: 'pipe',
    })
    const secure = createSecureServer({ key: system.read('key'), cert: system.read('cert') }, serveRelease)
    const tunnels = []
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url)
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      const upstream = connect(secure.address().port, '127.0.0.1')
      for (const socket of [client, upstream]) socket.on('error', () => {})
      client.pipe(upstream).pipe(client)
    })
    const address = await addressOf(secure)
    const env = {
      DISPLAY: ':0',
      ELECTRON_MIRROR: `https://${address}/`,
      HTTPS_PROXY: `http://${await addressOf(proxy)}`,
      NODE_EXTRA_CA_CERTS: 'cert',
    }
    expect(await system.run([], { env })).toMatchObject(PINNED)
    expect(tunnels).toEqual([address])
  })

  test('opens the stand-in for as long as the download fails, and no longer', async () => {
    const system = new FakeSystem().withMicromamba()
    const dist = () => readdirSync(join(system.electron, 'dist'), { recursive: true })
    const first = await system.run([], { env: await brokenMirror() })
    expect(first).toMatchObject({
      ...STAND_IN,
      stderr: expect.stringMatching(/503[^]*41\.1\.0 from conda-forge/),
    })
    expect(system.read('list')).toBe(`@EXPLICIT\nfile:///the-build#${SUM}\n`)
    expect(dist()).toEqual(['electron', 'resources', 'version'])

    const forged = await system.run([], { env: await mirror((_request, response) => response.end('forged')) })
    expect(forged).toMatchObject({ ...STAND_IN, stderr: expect.stringContaining('checksum') })
    const user =
      'const set = setTimeout; setTimeout = (run, ms, ...rest) => set(run, ms === 4000 ? 100 : ms, ...rest)'
    const silent = await system.run([], { user, env: await mirror(() => {}) })
    expect(silent).toMatchObject({ ...STAND_IN, stderr: expect.stringContaining('no answer for 4 s') })
    expect(system.runsOf('micromamba')).toHaveLength(2)

    const env = await mirror(serveRelease)
    expect(await system.run([], { env: { ...env, PARLOUR_KEEP_STAND_IN: '1' } })).toEqual({
      ...STAND_IN,
      stderr: '',
    })
    expect(await system.run([], { env })).toMatchObject(PINNED)
    expect(dist()).toEqual(['electron', 'version'])
  })

  test('Ctrl+C stops the download, and fetches no stand-in', async () => {
    const system = new FakeSystem().withMicromamba()
    const running = system.run([], { env: await mirror(() => running.child.kill('SIGINT')) })
    expectUserError(await running, 'The download was stopped')
    expect(system.runsOf('micromamba')).toEqual([])
  })

  test('says what to do when neither works, and takes no stand-in with another checksum', async () => {
    const [system, env] = [new FakeSystem(), await brokenMirror()]
    expectUserError(await system.run([], { env }), 'micromamba is not installed', 'ELECTRON_MIRROR')
    system.program('path/micromamba', 'echo "no channel answers" >&2; exit 1')
    expectUserError(await system.run([], { env }), 'no channel answers', 'HTTPS_PROXY')
    system.withMicromamba('0'.repeat(64))
    expectUserError(await system.run([], { env }), 'does not offer the expected build')
    expect(existsSync(join(system.electron, 'path.txt'))).toBe(false)
  })

  test('says what to do when only root may write to the install', async () => {
    const system = new FakeSystem()
    chmodSync(system.root, 0o755)
    chmodSync(system.electron, 0o555)
    const outcome = await system.run([], { user: 'if (process.getuid() === 0) process.setuid(65534)' })
    chmodSync(system.electron, 0o755)
    expectUserError(outcome, 'sudo ', `node "${system.electron}/install.js"`)
  })
})
