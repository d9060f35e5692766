import { Command, CommanderError } from 'commander'
import { description, version } from '../../../package.json'
import { addArenaCommands } from '../arena/cli/commands'
import { addDuelCommands } from '../duel/commands'
import { addSlotsCommands } from '../slots/commands'
import { addAppAction } from './app'
import { escapeLines, fail, handleStreamErrors, UserError, write } from './terminal'

const program = new Command('parlour')
  .description(description)
  .version(version)
  .configureOutput({ writeOut: write, outputError: (text, writeError) => writeError(escapeLines(text)) })
  // Commander would exit at once, before a pipe has taken the help or reported a failure.
  .exitOverride()
addSlotsCommands(program)
addDuelCommands(program)
addArenaCommands(program)
// Last, since commands inherit the settings that their parent has when they are added.
addAppAction(program)

handleStreamErrors()
try {
  await program.parseAsync(process.argv, { from: 'node' })
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode
  else if (error instanceof UserError) fail(error)
  else throw error
}
