// These run in a network namespace that has only loopback: see without-network.sh.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { test } from './support/fixtures'
import { tour } from './support/tour'
import { withWindow } from './support/window'

/** Follows every thread and child through each call that can name an address, a DNS query's included. */
function tracer(folder) {
  const log = join(folder, 'calls')
  const calls = 'trace=connect,sendto,sendmsg,sendmmsg'
  return {
    command: ['strace', '--follow-forks', '--seccomp-bpf', '-e', calls, '-o', log],
    attempts: (family) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter((call) => call.includes(`sa_family=${family}`)),
  }
}

test.beforeAll(() => {
  expect(Object.keys(networkInterfaces()), 'Run these with: npm run test:offline').toEqual(['lo'])
})

test('the package plays with no route, and attempts no connection', async ({ packages, scratch, player }) => {
  const { command, attempts } = tracer(scratch)
  // The folder must work from any path.
  const moved = join(scratch, 'Мои игры #1')
  cpSync(join(packages, 'linux-unpacked'), moved, { recursive: true })
  await withWindow([...command, join(moved, 'parlour'), '--no-sandbox'], player, (page) =>
    tour(page, player.data),
  )
  expect(attempts('AF_UNIX').join('\n'), 'The trace saw the app reach its display').toContain('.X11-unix')
  expect(attempts('AF_INET')).toEqual([])
})

test('control: the same check catches a child that connects, or sends a datagram', async ({ scratch }) => {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  const { command, attempts } = tracer(scratch)
  const [program, ...args] = command
  const talk = `net.connect(${port}, '127.0.0.1').resume()
    const socket = dgram.createSocket('udp4')
    socket.send('hello', ${port}, '127.0.0.1', () => socket.close())`
  await promisify(execFile)(program, [...args, 'sh', '-c', '"$@" & wait', 'sh', process.execPath, '-e', talk])
  server.close()
  expect(attempts('AF_INET')).toEqual([
    expect.stringMatching(`(connect|send).*htons\\(${port}\\)`),
    expect.stringMatching(`(connect|send).*htons\\(${port}\\)`),
  ])
})
