import { resolve } from 'node:path'
import type { Command } from 'commander'
import { escapeControls } from '../platform/escape-controls'
import { openApp } from './launch'
import { wholeNumber } from './options'
import { UserError } from './terminal'

interface AppOptions {
  userDataDir?: string
  remoteDebuggingPort?: number
  sandbox: boolean
}

/** With no command, `parlour` opens the window. */
export function addAppAction(program: Command): void {
  program
    .usage('[options] [command]')
    .helpCommand(true)
    .argument('[cheat_code]', 'open straight at the reels')
    // A misspelt command arrives here with its arguments, and the error must name the command, not one of them.
    .allowUnknownOption()
    .allowExcessArguments()
    .option('--user-data-dir <folder>', 'keep players, games and settings in this folder')
    .option('--remote-debugging-port <port>', 'let a test tool drive the window', wholeNumber(0, 65_535))
    .option('--no-sandbox', "turn Chromium's sandbox off, on a system that cannot run it")
    .action((word: string | undefined, { userDataDir, remoteDebuggingPort, sandbox }: AppOptions) => {
      const stray = program.args.find((arg) => arg !== 'cheat_code')
      if (stray !== undefined) {
        const kind = stray.startsWith('-') ? 'option' : 'command'
        throw new UserError(`unknown ${kind} '${escapeControls(stray)}'. See: parlour --help`)
      }
      const args = [
        word,
        userDataDir && `--user-data-dir=${resolve(userDataDir)}`,
        remoteDebuggingPort !== undefined && `--remote-debugging-port=${remoteDebuggingPort}`,
        !sandbox && '--no-sandbox',
      ]
      return openApp(args.filter((arg): arg is string => Boolean(arg)))
    })
}
