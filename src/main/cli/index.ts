import { Command } from 'commander'
import { description, version } from '../../../package.json'
import { addAppAction } from './app'
import { addArenaCommands } from './arena'
import { addDuelCommands } from './duel'
import { addSlotsCommands } from './slots'
import { UserError } from './terminal'

const program = new Command('parlour').description(description).version(version)
addSlotsCommands(program)
addDuelCommands(program)
addArenaCommands(program)
// Last, since commands inherit the settings that their parent has when they are added.
addAppAction(program)

try {
  await program.parseAsync(process.argv, { from: 'node' })
} catch (error) {
  if (!(error instanceof UserError)) throw error
  program.error(`error: ${error.message}`)
}
