// Where a package starts. Its fuses keep it from running as Node, so build/linux/parlour asks for the command line
// with a switch. Chromium waits for this module before it starts, so a command needs no display.
import { app } from 'electron'

if (app.commandLine.hasSwitch('command-line')) {
  process.argv = [process.execPath, 'parlour', ...process.argv.slice(process.argv.indexOf('--') + 1)]
  // Electron would show an error box and carry on.
  process.on('uncaughtException', (error) => {
    console.error(error)
    app.exit(1)
  })
  await import('./cli')
  // Electron never exits by itself, and a pipe may not have taken all of the output yet.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((done) => stream.write('', done))
  }
  app.exit(Number(process.exitCode ?? 0))
} else {
  await import('./index')
}
